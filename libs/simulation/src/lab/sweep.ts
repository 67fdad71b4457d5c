import type { Ruleset } from '@turnwright/game-core';
import { quote, tidy } from '@turnwright/game-core/internal/text';
import { matchupOf, teamsOf, type Matchup } from '../battles/matchup.js';
import { roundsOf, winRateOf, type WinRate, healthOf, isCloseEnough } from '../battles/report.js';
import { runOf, type StudyOptions } from '../battles/simulate.js';
import { winsOf } from '../battles/tally.js';
import { LabError } from '../errors.js';
import { isWhole, type Axis, type ListAxis } from './ranges.js';
import { matchupAt } from './values.js';
import type { BattleScheduler } from './scheduler.js';
import { distinct, formulaWarnings, warningsOf, type StudyWarning } from './warnings.js';

/** Which values to try, in which encounter. */
export interface SweepOptions<Key extends string = never> extends StudyOptions {
  /** One for a curve, or two for a grid. */
  readonly axes: readonly (Axis | ListAxis<Key>)[];
}

/** The figures for one value of a sweep, or one pair. */
export interface SweepPoint<Key extends string = never> {
  /** One for each path. */
  readonly values: readonly (number | Key)[];
  readonly battles: number;
  readonly draws: number;
  readonly rounds: { readonly mean: number };
  /** `health` is the share of its maximum that a win leaves, or 0 with none. */
  readonly teams: Readonly<Record<string, WinRate & { readonly health: number }>>;
}

/** The figures for each value that was tried. */
export interface SweepReport<Key extends string = never> {
  readonly kind: 'sweep';
  readonly encounter: string;
  readonly paths: readonly string[];
  readonly points: readonly SweepPoint<Key>[];
  readonly warnings: readonly StudyWarning[];
}

const MOST_POINTS = 1_000;

function valuesOf<Key extends string>(
  ruleset: Ruleset,
  axis: Axis | ListAxis<Key>,
): (number | Key)[] {
  if ('values' in axis) {
    if (axis.values.length > 0) return [...new Set(axis.values)];
    throw new LabError(`the list for ${quote(axis.path)} is empty. Give it a value`);
  }
  const { path, low, high } = axis;
  const tenth = (high - low) / 10;
  const whole = isWhole(ruleset, axis);
  const step = axis.step ?? (whole ? Math.max(1, Math.round(tenth)) : tenth || 1);
  if (!(step > 0 && Number.isFinite(step)))
    throw new LabError(`the step of ${quote(path)} must be above 0, not ${step}`);
  const count = Math.floor(tidy((high - low) / step)) + 1;
  if (count > MOST_POINTS)
    throw new LabError(
      `a sweep may have ${MOST_POINTS} points, and ${quote(path)} has ${count}. Use a larger step`,
    );
  const values = Array.from({ length: count }, (_, i) => tidy(low + i * step));
  return axis.step === undefined && values.at(-1) !== high ? [...values, high] : values;
}

function gridOf<Key extends string>(
  ruleset: Ruleset,
  axes: SweepOptions<Key>['axes'],
): (number | Key)[][] {
  if (!Array.isArray(axes as unknown) || axes.length < 1 || axes.length > 2)
    throw new LabError('a sweep varies one number or two');
  if (axes[0]!.path === axes[1]?.path)
    throw new LabError(`${quote(axes[0]!.path)} is swept twice. Name two different paths`);
  const [rows, columns] = axes.map((axis) => valuesOf(ruleset, axis));
  const points = rows!.length * (columns?.length ?? 1);
  if (points > MOST_POINTS)
    throw new LabError(
      `a sweep may have ${MOST_POINTS} points, and this has ${points}. Use larger steps`,
    );
  return rows!.flatMap((row) => columns?.map((column) => [row, column]) ?? [[row]]);
}

export async function sweep<Key extends string>(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: SweepOptions<Key>,
): Promise<SweepReport<Key>> {
  const run = runOf(options, 'encounter', 'axes');
  const { encounter } = matchupOf(ruleset, options.encounter, options);
  const grid = gridOf(ruleset, options.axes);
  const paths = options.axes.map(({ path }) => path);
  const at = (values: readonly (number | Key)[]): Matchup =>
    matchupAt(ruleset, options, Object.fromEntries(paths.map((path, i) => [path, values[i]!])));
  // A wrong path or value shows at the ends or at the first step, before any battle.
  const isList = options.axes.some((axis) => 'values' in axis);
  for (const values of isList ? grid : [grid[0]!, grid[1], grid.at(-1)]) if (values) at(values);
  scheduler.expect(grid.length * run.battles);
  const points: SweepPoint<Key>[] = [];
  const warnings: StudyWarning[] = [];
  for (const values of grid) {
    const matchup = at(values);
    const tally = await scheduler.tally(matchup, run, (sofar) => isCloseEnough(matchup, sofar));
    if (tally.battles === 0) break;
    warnings.push(...warningsOf(matchup, run.seed, tally));
    const teams = Object.fromEntries(
      teamsOf(encounter).map((team, t) => [
        team,
        { ...winRateOf(tally, t), health: healthOf(tally, t).mean },
      ]),
    );
    points.push({
      values,
      battles: tally.battles,
      draws: winsOf(tally, -1),
      rounds: { mean: roundsOf(tally).mean },
      teams,
    });
  }
  // Keys in the place of a key, as in a sweep over classes, replace no formula.
  const numeric = paths.filter((_, i) => grid.some((values) => typeof values[i] === 'number'));
  return {
    kind: 'sweep',
    encounter: encounter.key,
    paths,
    points,
    warnings: [...formulaWarnings(ruleset, numeric, encounter.key), ...distinct(warnings)],
  };
}
