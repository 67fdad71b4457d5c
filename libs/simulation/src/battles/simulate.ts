import type { Ruleset } from '@turnwright/game-core';
import { numberProblem, unknownWord } from '@turnwright/game-core/internal/text';
import { campaignReportOf, type CampaignReport } from '../campaigns/report.js';
import { BattleFault, LabError } from '../errors.js';
import { playBatch } from './job.js';
import { matchupOf, requireFight, type Matchup, type Players } from './matchup.js';
import { reportOf, type SimulationReport } from './report.js';
import { battleSeed, type Tally } from './tally.js';

/** How many battles to play, on which seed and with which bots. */
export interface RunOptions extends Players {
  /** The default is 10,000. */
  readonly battles?: number;
  /** The default is 1. */
  readonly seed?: string | number;
}

/** Which encounter to play, and how. */
export interface SimulateOptions extends RunOptions {
  readonly encounter: string;
}

/** Which campaign to play, and how. */
export interface SimulateCampaignOptions extends RunOptions {
  readonly campaign: string;
}

/** Which encounters a question is about. */
export interface Selection {
  /** The default is all that the rules have. */
  readonly encounters?: readonly string[];
}

/** How many battles, on which seeds. */
export interface Run {
  readonly battles: number;
  readonly seed: string;
}

export function runOf({ battles = 10_000, seed = 1 }: RunOptions): Run {
  const problem = numberProblem('battles', battles, { min: 1, whole: true });
  if (problem) throw new LabError(problem);
  return { battles, seed: String(seed) };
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

export function fightMatchup(ruleset: Ruleset, options: SimulateOptions): Matchup {
  return requireFight(
    matchupOf(ruleset, options?.encounter, options ?? {}),
    'Use simulateCampaign',
  );
}

export function campaignMatchup(ruleset: Ruleset, options: SimulateCampaignOptions): Matchup {
  const key = options?.campaign;
  if (ruleset.campaigns.has(key)) return matchupOf(ruleset, key, options);
  throw new LabError(unknownWord('campaign', String(key), ruleset.campaigns.keys()));
}

function playHere(matchup: Matchup, options: RunOptions): [Matchup, string, Tally] {
  const run = runOf(options);
  const tally = playBatch(matchup, { ...run, from: 0, keepWinners: false });
  throwFault(matchup, run.seed, tally);
  return [matchup, run.seed, tally];
}

/** Plays an encounter many times on this thread. Throws a `LabError` or a `BattleFault`. */
export function simulate(ruleset: Ruleset, options: SimulateOptions): SimulationReport {
  return reportOf(...playHere(fightMatchup(ruleset, options), options));
}

/** The same for a campaign, of which `battles` are played whole. */
export function simulateCampaign(
  ruleset: Ruleset,
  options: SimulateCampaignOptions,
): CampaignReport {
  return campaignReportOf(...playHere(campaignMatchup(ruleset, options), options));
}
