// Release 1.1 stored places on the road with no keys, and kept the bag beside the party.
import * as z from 'zod/mini';
import type { Campaign } from '../../model/campaign.js';
import { BEGAN_WITH } from '../../play/stored/format-1.js';
import { count, type StoredReader } from '../../play/stored/reader.js';
import { digestOf } from '../../state/random.js';
import { cursorInto, type Passed, type RoadKeys } from '../state.js';
import { RoadMap } from './landmarks.js';
import { RELEASED_ROADS } from './released-roads.js';

const format1 = z.looseObject({
  layout: z.string(),
  party: z.looseObject({}),
  bag: z.array(count),
  story: z.array(count),
});

/** The digest by which that release knew a road. */
const roadInFormat1 = ({ blocks }: Campaign): string =>
  digestOf(
    blocks.map((block) =>
      block.map((task) => (task.kind === 'fight' ? task.encounter.key : task.kind)),
    ),
  );

function allRoadKeysOf(campaign: Campaign): RoadKeys {
  const map = RoadMap.of(campaign);
  const cursors = campaign.blocks.map((_, block) => cursorInto(block));
  const passed = map.spots.map(({ block, at }): Passed => [block, at]);
  return map.keysOf([{ cursors, passed, story: campaign.texts.map((_, text) => ({ text })) }]);
}

export function fromFormat1(campaign: Campaign, state: unknown, reader: StoredReader): unknown {
  const stored = reader.parse(format1, state);
  const fits = stored.layout === roadInFormat1(campaign);
  const keys = fits ? allRoadKeysOf(campaign) : RELEASED_ROADS.get(stored.layout);
  reader.demand(
    keys !== undefined,
    'layout',
    `release 1.1 stored it, under rules with other steps. ${BEGAN_WITH}`,
  );
  const party = {
    ...stored.party,
    bags: [{ items: [], gear: stored.bag.map((gear) => ({ gear })) }],
  };
  return { ...stored, format: 2, keys, party, story: stored.story.map((text) => ({ text })) };
}
