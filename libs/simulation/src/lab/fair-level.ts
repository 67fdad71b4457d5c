import type { Ruleset } from '@turnwright/game-core';
import { numberProblem } from '@turnwright/game-core/internal/text';
import { findTeam, matchupsOf, requireFight, type Matchup } from '../battles/matchup.js';
import { healthOf, roundsOf, winRateOf, type WinRate } from '../battles/report.js';
import { runOf, type RunOptions, type Selection } from '../battles/simulate.js';
import { winsOf, type Tally } from '../battles/tally.js';
import { BattleFault, LabError } from '../errors.js';
import { CONFIDENCE, isRateWithin, isSurelyNot, type Run, ROUGH_MARGIN } from '../stopping.js';
import { seriesOf, type BattleScheduler, type Series } from './scheduler.js';
import { warningsOf, type StudyWarning } from './warnings.js';

/** Which win rate is fair, and for whom. */
export interface FairLevelOptions extends RunOptions, Selection {
  /** From 0 to 1. */
  readonly winRate: number;
  /** Whose level is sought. The default is each fight's first team. */
  readonly team?: string;
}

/** One fight's fair level, with its figures there. With a null `level` they are those at the highest. */
export interface FairLevel extends WinRate {
  readonly encounter: string;
  readonly name: string;
  readonly team: string;
  readonly level: number | null;
  /** The share of its maximum that a win leaves. */
  readonly health: number;
  readonly rounds: number;
  readonly battles: number;
  /** The win rate one level lower, if there is one. */
  readonly below: number | null;
}

/** Each fight's lowest level at which a team wins often enough. */
export interface FairLevelReport {
  readonly kind: 'fairLevels';
  readonly target: number;
  /** The highest that was tried. */
  readonly maxLevel: number;
  /** The chance that a level was rightly judged, unless it wins within three points of the target. Null for a given number of battles. */
  readonly confidence: number | null;
  readonly encounters: readonly FairLevel[];
  readonly warnings: readonly StudyWarning[];
}

export const MAX_LEVEL = 99;
/** A level that is still in doubt after these is as near to the target as makes no difference. */
const MOST_FOR_A_LEVEL = 1_500;
/** About what one fight takes. */
export const USUAL_BATTLES = 1_000;
const BATTLES_TO_COMPARE = 20;

/** The lowest level that `isEnough`: by ever longer steps from `guess`, and then by halves. */
async function lowestLevel(
  guess: number,
  isEnough: (level: number) => Promise<boolean>,
): Promise<number> {
  let [tooLow, enough] = [0, MAX_LEVEL + 1];
  for (let level = guess, step = 1; enough - tooLow > 1; step *= 3) {
    if (await isEnough(level)) enough = level;
    else tooLow = level;
    if (enough > MAX_LEVEL) level = Math.min(tooLow + step, MAX_LEVEL);
    else if (tooLow === 0) level = Math.max(enough - step, 1);
    else level = (tooLow + enough) >> 1;
  }
  return enough;
}

const atLevel = (matchup: Matchup, team: number, level: number): Matchup => ({
  ...matchup,
  start: { level: { team, level } },
  variant: { about: `at level ${level}`, level },
});

export function levelOf({ encounter }: Matchup, team: number): number {
  const levels = encounter.teams[team]!.members.flatMap((one) => (one.bystander ? [] : one.level));
  return Math.round(levels.reduce((sum, level) => sum + level, 0) / levels.length);
}

/** Whether the same few battles go differently at the lowest level and the highest. Any formula may read a level, so only play can tell. */
export async function doLevelsMatter(
  scheduler: BattleScheduler,
  matchup: Matchup,
  team: number,
  seed: string,
): Promise<boolean> {
  const [lowest, highest] = [1, MAX_LEVEL].map((level) => seriesOf(atLevel(matchup, team, level)));
  try {
    await scheduler.extend([lowest!, highest!], seed, BATTLES_TO_COMPARE);
  } catch (error) {
    // Nobody asked about that level, and a formula that fails only there reads it.
    if (error instanceof BattleFault) return true;
    throw error;
  }
  const figuresOf = ({ tally }: Series): string => [tally.actions, tally.characters].join();
  return scheduler.stopped || figuresOf(lowest!) !== figuresOf(highest!);
}

/** Also gives the battles behind the figures. Null if it was stopped. */
export async function fairLevelOf(
  scheduler: BattleScheduler,
  matchup: Matchup,
  t: number,
  target: number,
  run: Run,
  guess = Math.max(1, Math.min(levelOf(matchup, t) || 1, MAX_LEVEL)),
): Promise<{ found: FairLevel; series: Series } | null> {
  const probing = run.stopsWhenSure ? { ...run, battles: MOST_FOR_A_LEVEL } : run;
  const tried = new Map<number, Series>();
  const lowest = await lowestLevel(guess, async (level) => {
    const series = seriesOf(atLevel(matchup, t, level));
    const isSure = (tally: Tally): boolean => isSurelyNot(winsOf(tally, t), tally.battles, target);
    tried.set(level, series);
    return winRateOf(await scheduler.playOn(series, probing, isSure), t).winRate >= target;
  });
  const series = tried.get(Math.min(lowest, MAX_LEVEL))!;
  const tally = await scheduler.playOn(series, probing, (sofar) =>
    isRateWithin(winsOf(sofar, t), sofar.battles, ROUGH_MARGIN),
  );
  if (scheduler.stopped) return null;
  const { key, name, teams } = matchup.encounter;
  const below = lowest > MAX_LEVEL ? undefined : tried.get(lowest - 1);
  const found = {
    encounter: key,
    name,
    team: teams[t]!.key,
    level: lowest > MAX_LEVEL ? null : lowest,
    ...winRateOf(tally, t),
    health: healthOf(tally, t).mean,
    rounds: roundsOf(tally).mean,
    battles: tally.battles,
    below: below ? winRateOf(below.tally, t).winRate : null,
  };
  return { found, series };
}

export function requireRate(winRate: number): void {
  const problem = numberProblem('the win rate', winRate, { max: 1 });
  if (problem) throw new LabError(`${problem}. Write 70% as 0.7`);
}

export async function fairLevels(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: FairLevelOptions,
): Promise<FairLevelReport> {
  const run = runOf(options, 'encounters', 'winRate', 'team');
  const { winRate: target, encounters = [...ruleset.encounters.keys()] } = options;
  requireRate(target);
  const fights = matchupsOf(ruleset, encounters, options).map((matchup) => ({
    matchup: requireFight(matchup, 'Its party gains levels on the way, so ask about its fights'),
    t: findTeam(matchup.encounter, options.team),
  }));
  scheduler.expect(fights.length * (run.stopsWhenSure ? USUAL_BATTLES : 8 * run.battles));
  const answers = await scheduler.inLanes(fights, ({ matchup, t }) =>
    fairLevelOf(scheduler, matchup, t, target, run),
  );
  const finished = answers.filter((answer) => answer !== null);
  return {
    kind: 'fairLevels',
    target,
    maxLevel: MAX_LEVEL,
    confidence: run.stopsWhenSure ? CONFIDENCE : null,
    encounters: finished.map(({ found }) => found),
    warnings: finished.flatMap(({ series }) => warningsOf(series.matchup, run.seed, series.tally)),
  };
}
