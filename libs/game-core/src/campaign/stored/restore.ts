import * as z from 'zod/mini';
import { isStop, type Campaign, type FightTask } from '../../model/campaign.js';
import { unlessFault } from '../../model/fault.js';
import type { Ruleset } from '../../model/ruleset.js';
import {
  count,
  MisfitError,
  storedRandom,
  StoredReader,
  type Checks,
} from '../../play/stored/reader.js';
import { readState } from '../../play/stored/restore.js';
import { printable } from '../../text/words.js';
import { hasOpenOption } from '../choices.js';
import { trappedIn } from '../fights.js';
import { Journey } from '../journey.js';
import { travel } from '../road.js';
import {
  cloneCampaign,
  STAGES,
  type CampaignState,
  type Landmark,
  type Passed,
  type Progress,
} from '../state.js';
import { fromFormat1 } from './format-1.js';
import { noteRoadKeys, RoadMap } from './landmarks.js';
import { relocate } from './relocate.js';

const landmark = {
  kind: z.enum(['fight', 'choice', 'shop', 'story']),
  id: z.optional(z.string()),
  words: z.array(z.string()),
  among: z.optional(z.tuple([count, count])),
};
const landmarks = z.record(
  z.string(),
  z.object({ ...landmark, next: z.optional(z.object(landmark)) } satisfies Checks<Landmark>),
);

const progress = {
  party: z.unknown(),
  cursors: z.array(
    z.object({ block: count, at: count, repeats: count, luck: count, taken: z.array(count) }),
  ),
  story: z.array(
    z.object({ text: count, values: z.optional(z.array(z.tuple([z.string(), z.number()]))) }),
  ),
  passed: z.array(z.tuple([count, count, z.optional(count)])),
  tasks: count,
  laps: z.optional(count),
  wins: z.optional(count),
  sold: z.optional(z.array(z.tuple([count, count, z.string(), count]))),
  away: z.optional(z.unknown()),
} satisfies Checks<Progress>;

const header = z.object({
  format: z.literal(
    [1, 2],
    'this release reads up to format 2. Upgrade Turnwright to open a newer campaign',
  ),
  campaign: z.string(),
});

const storedCampaign = z.object({
  format: z.literal(2),
  campaign: z.string(),
  layout: z.string(),
  keys: z.object({
    stops: landmarks,
    texts: landmarks,
    loops: z.array(count),
    members: z.optional(z.array(z.string())),
  }),
  stage: z.enum(STAGES),
  seed: z.optional(z.string()),
  dice: storedRandom,
  ...progress,
  fight: z.unknown(),
  team: count,
  attempts: count,
  retries: count,
  ending: z.optional(z.string()),
  lastStop: z.optional(z.object(progress)),
} satisfies Checks<CampaignState>);

type Stored = z.infer<typeof storedCampaign>;

const reader = new StoredReader("a campaign's state");

function checkProgress(
  { blocks, texts }: Campaign,
  { party, cursors, story, passed }: Progress,
): void {
  const isThere = ([block, at, option]: Passed): boolean => {
    const stop = blocks[block]?.[at];
    return isStop(stop) && (stop.kind !== 'choice' || option! < stop.options.length);
  };
  reader.demand(party.characters.length > 0 && party.round === 0, 'party');
  reader.demand(
    cursors.every(({ block }) => block < blocks.length),
    'cursors',
  );
  reader.demand(story.every(({ text }) => text < texts.length) && passed.every(isThere), 'passed');
}

function checkStage({ state, task, members }: Journey): void {
  const { stage, fight, team } = state;
  const isOver = stage === 'won' || stage === 'lost';
  reader.demand(isOver || task?.kind === (stage === 'beforeFight' ? 'fight' : stage), 'stage');
  if (stage !== 'fight') return;
  const fights = (id: string): boolean =>
    fight!.characters.some((one) => one.id === id && one.team === team);
  reader.demand(fight?.outcome === null && members.every(({ id }) => fights(id)), 'fight');
}

/** A choice that was open when it was stored may be closed by today's rules, and would hold the party for ever. */
function pastClosedChoice(ruleset: Ruleset, state: CampaignState): CampaignState {
  if (state.stage !== 'choice') return state;
  const journey = new Journey(ruleset, cloneCampaign(state));
  if (!hasOpenOption(journey)) travel(journey);
  return journey.state;
}

function readCampaign(ruleset: Ruleset, campaign: Campaign, stored: Stored): CampaignState {
  const [map, missing] = [RoadMap.of(campaign), new Set<string>()];
  const readProgress = (old: NonNullable<Stored['lastStop']>): Progress => ({
    sold: undefined,
    ...(stored.layout === campaign.layout ? old : relocate(map, stored.keys, old, missing)),
    party: readState(ruleset, old.party, missing)!,
    away: old.away === undefined ? undefined : readState(ruleset, old.away, missing)!,
    tasks: old.tasks,
    laps: old.laps,
    wins: old.wins,
  });
  // A fight that is over is only there to be looked at, and is forgotten if its monsters have gone.
  const lacksForFight = stored.stage === 'fight' ? missing : new Set<string>();
  const state: CampaignState = {
    ...(stored as Omit<Stored, 'away'>),
    ...readProgress(stored),
    layout: campaign.layout,
    fight: stored.fight === null ? null : readState(ruleset, stored.fight, lacksForFight),
    lastStop: stored.lastStop && readProgress(stored.lastStop),
  };
  // A renamed id would read as not `alive` in every step that is still to come.
  for (const id of (stored.stage !== 'won' && stored.keys.members) || [])
    if (!campaign.names.has(id)) missing.add(`a member with \`id: ${printable(id)}\``);
  if (missing.size > 0) throw new MisfitError([...missing]);
  return state;
}

/**
 * Checks a campaign that was stored as JSON, and makes it ready to play under these rules, which may be
 * later ones. Throws a `MisfitError` if they lack something that it uses, and a `TypeError` if it is no campaign.
 */
export function restoreCampaign(ruleset: Ruleset, state: unknown): CampaignState {
  const { format, campaign: key } = reader.parse(header, state);
  const campaign = ruleset.campaigns.get(key);
  if (!campaign) throw new MisfitError([`campaigns.${key}`]);
  const stored = reader.parse(
    storedCampaign,
    format === 1 ? fromFormat1(campaign, state, reader) : state,
  );
  const read = readCampaign(ruleset, campaign, stored);
  for (const one of read.lastStop ? [read, read.lastStop] : [read]) checkProgress(campaign, one);
  const journey = new Journey(ruleset, read);
  if (read.stage === 'choice' && journey.task?.kind === 'shop') read.stage = 'shop';
  checkStage(journey);
  if (read.stage === 'fight') read.fight!.trapped = trappedIn(ruleset, journey.task as FightTask);
  const restored = unlessFault(() => pastClosedChoice(ruleset, read), read);
  noteRoadKeys(new Journey(ruleset, restored));
  return restored;
}
