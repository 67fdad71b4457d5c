import * as z from 'zod';
import type { Ruleset } from '../model/ruleset.js';
import { restoreState } from '../play/restore.js';
import { count, storedRandom, StoredReader } from '../play/stored.js';
import { Journey } from './journey.js';
import { STAGES, type CampaignState } from './state.js';

const storedCampaign = z.object({
  format: z.literal(1, 'this release reads format 1. Upgrade Turnwright to open a newer campaign'),
  campaign: z.string(),
  layout: z.string(),
  stage: z.enum(STAGES),
  dice: storedRandom,
  party: z.unknown(),
  fight: z.unknown(),
  team: count,
  bag: z.array(count),
  cursors: z.array(
    z.object({ block: count, at: count, repeats: count, luck: count, taken: z.array(count) }),
  ),
  story: z.array(count),
  passed: z.array(z.tuple([count, count, count.optional()])),
  tasks: count,
  attempts: count,
  retries: count,
});

const reader = new StoredReader("a campaign's state");

function checkIndexes({ ruleset, campaign, state, task, members }: Journey): void {
  const { stage, fight } = state;
  const { blocks, texts } = campaign;
  const isStop = ([block, at, option]: CampaignState['passed'][number]): boolean => {
    const stop = blocks[block]?.[at];
    return stop?.kind === 'fight' || (stop?.kind === 'choice' && option! < stop.options.length);
  };
  reader.demand(members.length > 0 && state.party.round === 0, 'party');
  reader.demand(
    state.bag.every((gear) => ruleset.traits[gear]?.kind === 'gear'),
    'bag',
  );
  reader.demand(
    state.story.every((text) => text < texts.length) && state.passed.every(isStop),
    'passed',
  );
  const isOver = stage === 'won' || stage === 'lost';
  reader.demand(isOver || task?.kind === (stage === 'choice' ? 'choice' : 'fight'), 'stage');
  if (stage !== 'fight') return;
  const isUnderWay =
    fight?.outcome === null &&
    task?.kind === 'fight' &&
    fight.encounter === task.encounter.key &&
    state.team === task.team;
  reader.demand(
    isUnderWay && members.every(({ id }) => fight.characters.some((other) => other.id === id)),
    'fight',
  );
}

/** Checks a campaign that was stored as JSON, and makes it ready to play. Throws if it is not one. */
export function restoreCampaign(ruleset: Ruleset, state: unknown): CampaignState {
  const stored = reader.parse(storedCampaign, state);
  const campaign = ruleset.campaigns.get(stored.campaign);
  reader.demand(campaign !== undefined, 'campaign');
  reader.demand(
    stored.layout === campaign!.layout,
    'layout',
    'its steps were changed. Restore it under the rules that it began with',
  );
  reader.demand(
    stored.cursors.every(({ block }) => block < campaign!.blocks.length),
    'cursors',
  );
  const restored: CampaignState = {
    ...stored,
    party: restoreState(ruleset, stored.party),
    fight: stored.fight === null ? null : restoreState(ruleset, stored.fight),
  };
  checkIndexes(new Journey(ruleset, restored));
  return restored;
}
