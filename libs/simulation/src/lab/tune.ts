import type { Ruleset } from '@turnwright/game-core';
import { numberProblem } from '@turnwright/game-core/internal/text';
import { findTeam, matchupOf, type Matchup } from '../battles/matchup.js';
import { winRateOf } from '../battles/report.js';
import { runOf, type SimulateOptions } from '../battles/simulate.js';
import { LabError } from '../errors.js';
import type { Interval } from '../statistics.js';
import { grainOf, snap, tidy, type Range } from './ranges.js';
import { matchupAt } from './values.js';
import type { BattleScheduler } from './scheduler.js';

export interface TuneOptions extends SimulateOptions {
  readonly vary: Range & { readonly whole?: boolean };
  /** The default is the first team. */
  readonly team?: string;
  /** The target, from 0 to 1. The default is the middle of the team's `expect`, or else 0.5. */
  readonly winRate?: number;
}

export interface Probe {
  readonly value: number;
  readonly winRate: number;
}

export interface TuneReport {
  readonly encounter: string;
  readonly path: string;
  readonly team: string;
  readonly target: number;
  /** Whether the win rate gets to the target, or past it, within the range. */
  readonly reached: boolean;
  /** Whether the win rate jumps past the target at `value`, so that only a finer number can fit closer. */
  readonly jumps: boolean;
  /** When true, only `probes` can be relied on. */
  readonly stopped: boolean;
  /** The value whose win rate is nearest to the target. */
  readonly value: number;
  /** Measured again on fresh seeds, since the search favours a value that had luck. */
  readonly winRate: number;
  readonly interval: Interval;
  readonly battles: number;
  /** Every value that was tried, from low to high. */
  readonly probes: readonly Probe[];
}

/** The range is first scanned in this many steps, in case the curve turns. */
const SCAN_STEPS = 8;
/** A value whose win rate is plainly off the target gets only this share of the battles. */
const GLANCE = 0.1;
const PLAINLY = 4;

/** Whether the target lies between two probes' win rates, or on one. */
function straddle(target: number, a: Probe, b: Probe | undefined): boolean {
  return b !== undefined && (a.winRate - target) * (b.winRate - target) <= 0;
}

/** Finds neighbours on both sides of the target, if any, and closes in between them. */
async function search(
  range: Range,
  grain: number,
  target: number,
  probe: (value: number) => Promise<Probe>,
): Promise<boolean> {
  const { low, high } = range;
  let [below, above] = [await probe(low), await probe(high)];
  for (let step = 1; step < SCAN_STEPS && !straddle(target, below, above); step++) {
    const inner = await probe(snap(low + ((high - low) * step) / SCAN_STEPS, range, grain));
    if (straddle(target, below, inner)) above = inner;
    else below = inner;
  }
  if (!straddle(target, below, above)) return false;
  for (;;) {
    const value = snap((below.value + above.value) / 2, range, grain);
    if (value <= below.value || value >= above.value) return true;
    const middle = await probe(value);
    if (straddle(target, below, middle)) above = middle;
    else below = middle;
  }
}

export async function tune(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: TuneOptions,
): Promise<TuneReport> {
  const { vary } = options;
  const { encounter, bots } = matchupOf(ruleset, options.encounter, options);
  const t = findTeam(encounter, options.team);
  const team = encounter.teams[t]!.key;
  const aims = encounter.expect.filter((expect) => expect.team === team && expect.winRate);
  // What is expected of another bot is the aim only when nothing is expected of this one.
  const aim = aims.find(({ bot }) => (bot ?? bots[t]) === bots[t]) ?? aims[0];
  const [low, high] = aim?.winRate ?? [0, 1];
  const target = options.winRate ?? tidy((low + high) / 2);
  const run = runOf(options);
  const problem = numberProblem('the win rate', target, { max: 1 });
  if (problem) throw new LabError(`${problem}. Write 70% as 0.7`);
  const grain = grainOf(ruleset, vary);
  const at = (value: number): Matchup => matchupAt(ruleset, options, { [vary.path]: value });
  [vary.low, vary.high].forEach(at);
  scheduler.expect(
    Math.ceil(Math.log2((vary.high - vary.low) / grain + 1) * 0.7 + 1) * run.battles,
  );

  const probes = new Map<number, Probe>();
  const measure = async (value: number): Promise<Probe> => {
    const matchup = at(value);
    const glance = Math.max(100, Math.ceil(run.battles * GLANCE));
    let tally = await scheduler.tally(matchup, { ...run, battles: Math.min(glance, run.battles) });
    const isNear =
      Math.abs(winRateOf(tally, t).winRate - target) < (PLAINLY * 0.5) / Math.sqrt(glance);
    if (isNear && glance < run.battles && !scheduler.stopped)
      tally = await scheduler.tally(matchup, run);
    const probe = { value, winRate: winRateOf(tally, t).winRate };
    if (!scheduler.stopped) probes.set(value, probe);
    return probe;
  };
  const crossed = await search(
    vary,
    grain,
    target,
    async (value) => probes.get(value) ?? measure(value),
  );

  const tried = [...probes.values()].sort((a, b) => a.value - b.value);
  const nearest = nearestOf(tried, target, crossed) ?? { value: vary.low, winRate: 0 };
  const fresh = await scheduler.tally(at(nearest.value), { ...run, seed: `${run.seed}-fresh` });
  const { winRate, interval } = winRateOf(fresh, t);
  return {
    encounter: encounter.key,
    path: vary.path,
    team,
    target,
    reached: crossed && !scheduler.stopped,
    jumps: crossed && Math.abs(winRate - target) > Math.max(0.02, interval[1] - interval[0]),
    stopped: scheduler.stopped,
    value: nearest.value,
    winRate: fresh.battles > 0 ? winRate : nearest.winRate,
    interval,
    battles: fresh.battles,
    probes: tried,
  };
}

/** On a flat stretch many values tie, and the one next to the crossing is the one meant. */
function nearestOf(tried: readonly Probe[], target: number, crossed: boolean): Probe | undefined {
  const beside = tried.filter(
    (probe, i) => straddle(target, probe, tried[i - 1]) || straddle(target, probe, tried[i + 1]),
  );
  const miss = ({ winRate }: Probe): number => Math.abs(winRate - target);
  return [...(crossed && beside.length > 0 ? beside : tried)].sort((a, b) => miss(a) - miss(b))[0];
}
