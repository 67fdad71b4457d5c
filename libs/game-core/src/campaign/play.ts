import { isMapping } from '../format/problems.js';
import { PARTY, type Campaign } from '../model/campaign.js';
import type { CampaignCommand, NewCharacter } from '../model/commands.js';
import type { GameEvent } from '../model/events.js';
import { unlessFault } from '../model/fault.js';
import type { Ruleset } from '../model/ruleset.js';
import { losingFaultyChoices } from '../play/faulty-choices.js';
import { faultResult, type Failure } from '../play/play.js';
import { refuseInvalid, refuseUnknown, type Refusal } from '../play/refusal.js';
import { checkSeed, seatParty, seatTeam } from '../play/start.js';
import { branchRandom, freshSeed, seedRandom, type Random } from '../state/random.js';
import { emptyState } from '../state/copies.js';
import { keyProblem } from '../text/arguments.js';
import { describeValue, quote } from '../text/words.js';
import { checkCampaignCommand, performCampaignCommand } from './commands.js';
import { Journey } from './journey.js';
import { travel } from './road.js';
import { cursorInto, cloneCampaign, type CampaignState } from './state.js';
import { noteRoadKeys } from './stored/landmarks.js';
import { fillBag } from '../mechanics/bags/bags.js';

/** How a campaign begins. */
export interface CampaignOptions {
  readonly campaign: string;
  /** In place of the campaign's own. */
  readonly party?: readonly NewCharacter[];
  /** The same rules, seed and commands give the same campaign. The default is a fresh one. */
  readonly seed?: string | number;
}

/** A campaign's next state and the events that led to it, or why there is none. */
export type CampaignResult =
  { readonly ok: true; readonly state: CampaignState; readonly events: GameEvent[] } | Failure;

/** A campaign that nobody has joined yet. */
export function emptyCampaign(
  ruleset: Ruleset,
  { key, layout }: Campaign,
  random: Random,
): CampaignState {
  return {
    format: 2,
    campaign: key,
    layout,
    keys: { stops: {}, texts: {}, loops: [] },
    stage: 'beforeFight',
    dice: branchRandom(random, 'f'),
    party: emptyState(ruleset, null, random),
    fight: null,
    team: 0,
    cursors: [cursorInto(0)],
    story: [],
    passed: [],
    tasks: 0,
    attempts: 0,
    retries: 0,
  };
}

/** The rules were checked against their own party's ids, and not against these. */
function checkIds({ campaign, members }: Journey): Refusal | null {
  for (const { encounter, others } of campaign.fights) {
    const twin = members.find(({ id }) => others.some(({ member }) => member.id === id));
    if (twin)
      return {
        code: 'ID_TAKEN',
        message: `${encounter.name} has its own ${quote(twin.id)}. Give another name or id`,
      };
  }
  return null;
}

/** Seats the party, and goes as far as its first stop. */
export function setOut(journey: Journey, party?: readonly NewCharacter[]): Refusal | null {
  const { scene, campaign } = journey;
  const refusal = party
    ? (seatParty(scene, { team: PARTY, members: party }) ?? checkIds(journey))
    : seatTeam(scene, campaign.teams[0]!);
  if (refusal) return refusal;
  fillBag(scene, 0, campaign.teams[0]!.bag);
  travel(journey);
  return null;
}

function attempt(
  ruleset: Ruleset,
  state: CampaignState,
  run: (journey: Journey) => Refusal | null,
): CampaignResult {
  const events: GameEvent[] = [];
  const journey = new Journey(ruleset, state, events);
  const refusal = run(journey);
  if (refusal) return { ok: false, refusal };
  noteRoadKeys(journey);
  return { ok: true, state, events };
}

function checkOptions({ campaigns }: Ruleset, options: CampaignOptions): Refusal | null {
  if (!isMapping(options as unknown))
    return refuseInvalid(`options must be a mapping, not ${describeValue(options)}`);
  return (
    refuseInvalid(keyProblem(options, ['campaign', 'party', 'seed'])) ??
    (campaigns.has(options.campaign)
      ? checkSeed(options.seed)
      : refuseUnknown('campaign', options.campaign, campaigns.keys()))
  );
}

/** A new campaign, played up to its first stop. */
export function startCampaign(ruleset: Ruleset, options: CampaignOptions): CampaignResult {
  const refusal = checkOptions(ruleset, options);
  if (refusal) return { ok: false, refusal };
  const seed = String(options.seed ?? freshSeed());
  const state = {
    ...emptyCampaign(ruleset, ruleset.campaigns.get(options.campaign)!, seedRandom(seed)),
    seed,
  };
  try {
    return attempt(ruleset, state, (journey) => setOut(journey, options.party));
  } catch (error) {
    return faultResult(error);
  }
}

/** Why the command would be refused, or null. Changes nothing, and draws no random number. */
export function checkCampaign(
  ruleset: Ruleset,
  state: CampaignState,
  command: CampaignCommand,
): Refusal | null {
  return unlessFault(() => checkCampaignCommand(new Journey(ruleset, state), command), null);
}

/** The state after a command, and what happened. The state that is given never changes. */
export function playCampaign(
  ruleset: Ruleset,
  state: CampaignState,
  command: CampaignCommand,
): CampaignResult {
  const carryOut = (journey: Journey): Refusal | null => {
    const refusal = checkCampaignCommand(journey, command);
    if (!refusal) performCampaignCommand(journey, command);
    return refusal;
  };
  try {
    return losingFaultyChoices(state.fight?.pending, (pending) => {
      const next = cloneCampaign(state);
      if (pending) next.fight!.pending = pending;
      return attempt(ruleset, next, carryOut);
    });
  } catch (error) {
    return faultResult(error);
  }
}
