import * as z from 'zod';
import type { Campaign } from '../model/campaign.js';
import { unlessFault } from '../model/fault.js';
import type { Ruleset } from '../model/ruleset.js';
import { restoreState } from '../play/restore.js';
import { count, storedLacks, storedRandom, StoredReader, storedSpent } from '../play/stored.js';
import { hasOpenOption } from './choices.js';
import { Journey } from './journey.js';
import { travel } from './road.js';
import { cloneCampaign, STAGES, type CampaignState, type Passed, type Progress } from './state.js';

/** Format 1 kept a piece as its gear alone. */
const storedPiece = z.union([
  count.transform((gear) => ({ gear })),
  z.object({
    gear: count,
    lacks: storedLacks.optional(),
    wearer: z.string().optional(),
    spent: storedSpent.optional(),
  }),
]);

const storedProgress = z.object({
  party: z.unknown(),
  bag: z.array(storedPiece),
  cursors: z.array(
    z.object({ block: count, at: count, repeats: count, luck: count, taken: z.array(count) }),
  ),
  story: z.array(count),
  passed: z.array(z.tuple([count, count, count.optional()])),
  tasks: count,
});

const storedCampaign = z.object({
  format: z.literal(
    [1, 2],
    'this release reads up to format 2. Upgrade Turnwright to open a newer campaign',
  ),
  campaign: z.string(),
  layout: z.string(),
  stage: z.enum(STAGES),
  seed: z.string().optional(),
  dice: storedRandom,
  ...storedProgress.shape,
  fight: z.unknown(),
  team: count,
  attempts: count,
  retries: count,
  lastStop: storedProgress.optional(),
});

const reader = new StoredReader("a campaign's state");

function restoreProgress(
  ruleset: Ruleset,
  { blocks, texts }: Campaign,
  stored: z.infer<typeof storedProgress>,
): Progress {
  const { bag, cursors, story, passed, tasks } = stored;
  const isStop = ([block, at, option]: Passed): boolean => {
    const stop = blocks[block]?.[at];
    return stop?.kind === 'fight' || (stop?.kind === 'choice' && option! < stop.options.length);
  };
  const party = restoreState(ruleset, stored.party);
  reader.demand(party.characters.length > 0 && party.round === 0, 'party');
  reader.demand(
    bag.every(({ gear }) => ruleset.traits[gear]?.kind === 'gear'),
    'bag',
  );
  reader.demand(
    cursors.every(({ block }) => block < blocks.length),
    'cursors',
  );
  reader.demand(story.every((text) => text < texts.length) && passed.every(isStop), 'passed');
  return { party, bag, cursors, story, passed, tasks };
}

function checkStage({ state, task, members }: Journey): void {
  const { stage, fight } = state;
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

/** A choice that was open when it was stored may be closed by today's rules, and would hold the party for ever. */
function pastClosedChoice(ruleset: Ruleset, state: CampaignState): CampaignState {
  if (state.stage !== 'choice') return state;
  const journey = new Journey(ruleset, cloneCampaign(state));
  if (!hasOpenOption(journey)) travel(journey);
  return journey.state;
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
  const restored: CampaignState = {
    ...stored,
    ...restoreProgress(ruleset, campaign!, stored),
    format: 2,
    fight: stored.fight === null ? null : restoreState(ruleset, stored.fight),
    lastStop: stored.lastStop && restoreProgress(ruleset, campaign!, stored.lastStop),
  };
  checkStage(new Journey(ruleset, restored));
  return unlessFault(() => pastClosedChoice(ruleset, restored), restored);
}
