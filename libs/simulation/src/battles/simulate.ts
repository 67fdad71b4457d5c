import {
  startCampaign,
  startGame,
  type CampaignState,
  type GameState,
  type Party,
  type Ruleset,
} from '@turnwright/game-core';
import { checkRunning, Scene } from '@turnwright/game-core/internal/engine';
import { isMapping, PARTY } from '@turnwright/game-core/internal/format';
import { keyProblem, numberProblem, unknownWord, quote } from '@turnwright/game-core/internal/text';
import { campaignReportOf, type CampaignReport } from '../campaigns/report.js';
import { BattleFault, LabError } from '../errors.js';
import { looksOf, MOST_BATTLES, type Run } from '../stopping.js';
import { playBatch } from './job.js';
import { matchupOf, OWN_FIGHT, requireFight, type Matchup, type Players } from './matchup.js';
import { isCloseEnough, reportOf, type SimulationReport } from './report.js';
import { addTallies, battleSeed, NO_BATTLES, type Tally } from './tally.js';

/** How many battles to play, on which seed and with which bots. */
export interface RunOptions extends Players {
  /** The default is as many as make the answer sure, and at most 10,000. */
  readonly battles?: number;
  /** The default is 1. */
  readonly seed?: string | number;
}

/** Which encounter or campaign a study is about, and how it is played. */
export interface StudyOptions extends RunOptions {
  readonly encounter: string;
}

/** Which fight to play. */
export interface FightOptions {
  readonly encounter?: string;
  /** As for `startGame`: each takes the place of that team's members or, with no encounter, they are the fight. */
  readonly teams?: readonly Party[];
  /** A fight under way, in place of both. Each battle goes on from it with dice of its own. */
  readonly state?: GameState;
}

/** Which fight to play, and how. */
export interface SimulateOptions extends FightOptions, RunOptions {}

/** Which campaign to play, and how. */
export interface SimulateCampaignOptions extends RunOptions {
  readonly campaign?: string;
  /** In place of the campaign's own. */
  readonly party?: Party['members'];
  /** A campaign under way, in place of both. */
  readonly state?: CampaignState;
}

/** Which encounters a question is about. */
export interface Selection {
  /** The default is all that the rules have. */
  readonly encounters?: readonly string[];
}

export function requireOptions(options: unknown, known: readonly string[]): void {
  const problem = isMapping(options) ? keyProblem(options, known) : 'give the options as an object';
  if (problem) throw new LabError(problem);
}

/** `own` are the options that the question has besides those of every run. Any other is refused. */
export function runOf(options: RunOptions, ...own: string[]): Run {
  requireOptions(options, [...own, 'battles', 'seed', 'bot', 'bots']);
  const { battles = MOST_BATTLES, seed = 1 } = options;
  const problem = numberProblem('battles', battles, { min: 1, whole: true });
  if (problem) throw new LabError(problem);
  return { battles, seed: String(seed), stopsWhenSure: options.battles === undefined };
}

export function throwFault({ encounter, variant }: Matchup, seed: string, { fault }: Tally): void {
  if (fault)
    throw new BattleFault(
      { path: fault.path, message: fault.message },
      encounter.key,
      battleSeed(seed, fault.battle),
      variant,
    );
}

/** A fault is left for the battles, which name its seed. */
function requireStart(started: ReturnType<typeof startGame | typeof startCampaign>): void {
  if (!started.ok && started.refusal) throw new LabError(started.refusal.message);
}

function requireUnderWay(ruleset: Ruleset, fight: GameState | undefined, others: unknown): void {
  if (others !== undefined) throw new LabError('a state has its members already. Give it alone');
  if (fight?.layout !== ruleset.layout)
    throw new LabError(
      'this is no state of that kind under these rules. Restore it under them first',
    );
}

export const FIGHT_OPTIONS = ['encounter', 'teams', 'state'];
export const CAMPAIGN_OPTIONS = ['campaign', 'party', 'state'];

export function fightMatchup(ruleset: Ruleset, options: FightOptions & Players): Matchup {
  const { encounter, teams, state } = options;
  if (state !== undefined) {
    requireUnderWay(ruleset, state, teams);
    if (encounter !== undefined && encounter !== state.encounter)
      throw new LabError(`this state is not of ${quote(encounter)}. Leave the encounter out`);
    const refusal = checkRunning(new Scene(ruleset, state));
    if (refusal) throw new LabError(refusal.message);
    return matchupOf(ruleset, state.encounter ?? OWN_FIGHT, options, { state });
  }
  if (teams !== undefined) requireStart(startGame(ruleset, { encounter, teams, seed: 0 }));
  if (encounter === undefined && !teams?.length)
    throw new LabError('name an `encounter`, or give `teams` or a `state`');
  const matchup = matchupOf(ruleset, encounter ?? OWN_FIGHT, options, teams && { teams });
  return requireFight(matchup, 'Use simulateCampaign');
}

export function campaignMatchup(ruleset: Ruleset, options: SimulateCampaignOptions): Matchup {
  const { party, state, campaign = state?.campaign ?? '' } = options;
  if (state !== undefined) requireUnderWay(ruleset, state?.party, party);
  if (!ruleset.campaigns.has(campaign))
    throw new LabError(unknownWord('campaign', String(campaign), ruleset.campaigns.keys()));
  if (state && state.layout !== ruleset.campaigns.get(campaign)!.layout)
    throw new LabError(
      `this state is not of ${quote(campaign)} as these rules have it. Restore it under them first`,
    );
  if (state?.stage === 'won' || state?.stage === 'lost') throw new LabError('the game is over');
  if (party !== undefined) requireStart(startCampaign(ruleset, { campaign, party, seed: 0 }));
  return matchupOf(ruleset, campaign, options, {
    state,
    teams: party && [{ team: PARTY, members: party }],
  });
}

function playHere(matchup: Matchup, run: Run): Tally {
  let tally = NO_BATTLES;
  for (const look of looksOf(run)) {
    const from = tally.battles;
    const more = playBatch(matchup, {
      seed: run.seed,
      from,
      battles: look - from,
      keepWinners: false,
    });
    throwFault(matchup, run.seed, more);
    tally = addTallies(tally, more);
    if (isCloseEnough(matchup, tally)) break;
  }
  return tally;
}

/** Plays a fight many times on this thread. Throws a `LabError` or a `BattleFault`. */
export function simulate(ruleset: Ruleset, options: SimulateOptions): SimulationReport {
  const run = runOf(options, ...FIGHT_OPTIONS);
  const matchup = fightMatchup(ruleset, options);
  return reportOf(matchup, run.seed, playHere(matchup, run));
}

/** The same for a campaign, of which `battles` are played whole. */
export function simulateCampaign(
  ruleset: Ruleset,
  options: SimulateCampaignOptions,
): CampaignReport {
  const run = runOf(options, ...CAMPAIGN_OPTIONS);
  const matchup = campaignMatchup(ruleset, options);
  return campaignReportOf(matchup, run.seed, playHere(matchup, run));
}
