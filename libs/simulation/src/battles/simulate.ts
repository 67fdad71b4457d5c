import type { Ruleset } from '@turnwright/game-core';
import { numberProblem } from '@turnwright/game-core/internal/text';
import { BattleFault, LabError } from '../errors.js';
import { playBatch } from './job.js';
import { matchupOf, type Matchup, type Players } from './matchup.js';
import { reportOf, type SimulationReport } from './report.js';
import { battleSeed, type Tally } from './tally.js';

export interface RunOptions extends Players {
  /** The default is 10,000. */
  readonly battles?: number;
  /** The default is 1. */
  readonly seed?: string | number;
}

export interface SimulateOptions extends RunOptions {
  readonly encounter: string;
}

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

/** Plays an encounter many times on this thread. Throws a `LabError` or a `BattleFault`. */
export function simulate(ruleset: Ruleset, options: SimulateOptions): SimulationReport {
  const matchup = matchupOf(ruleset, options?.encounter, options ?? {});
  const run = runOf(options);
  const tally = playBatch(matchup, { ...run, from: 0, keepWinners: false });
  throwFault(matchup, run.seed, tally);
  return reportOf(matchup, run.seed, tally);
}
