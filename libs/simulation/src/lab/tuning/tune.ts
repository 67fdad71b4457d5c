import type { Ruleset } from '@turnwright/game-core';
import { quote, tidy } from '@turnwright/game-core/internal/text';
import { matchupOf } from '../../battles/matchup.js';
import { runOf } from '../../battles/simulate.js';
import { LabError } from '../../errors.js';
import { fails, type Verdict } from '../check.js';
import { numberAt } from '../paths.js';
import { grainOf, type Range } from '../ranges.js';
import type { BattleScheduler } from '../scheduler.js';
import { formulaWarnings, type StudyWarning } from '../warnings.js';
import type { Knob } from './fit.js';
import type { Probe } from './halving.js';
import { Objective, type Aim } from './objective.js';
import { byFitting, byHalves, type Found, type Search } from './search.js';

/** Which numbers to vary, and what to aim at. */
export interface TuneOptions extends Aim {
  readonly vary: Range | readonly Range[];
}

/** What stands between the values that were found and the aim. */
export type Obstacle =
  /** Luck alone could explain each miss. */
  | 'TOO_FEW_BATTLES'
  /** A figure that misses was the same at all values tried. */
  | 'NO_EFFECT'
  /** The win rate passes the target between two neighbouring values. */
  | 'JUMP'
  /** The search ran into an end of a range. */
  | 'END_OF_RANGE'
  /** The numbers move the figures, but at no values found do all hold. */
  | 'OUT_OF_REACH';

/** The values that were found, and whether they reach the aim. */
export interface TuneReport {
  readonly kind: 'tuning';
  /** Whether every verdict holds. Or, for a win rate that was asked for, whether no value is nearer to it. */
  readonly reached: boolean;
  /** When true, the values are only as far as the search came. */
  readonly stopped: boolean;
  /** In the order asked. `was` is null where the rules had no plain number. */
  readonly values: readonly {
    readonly path: string;
    readonly value: number;
    readonly was: number | null;
  }[];
  /** At `values`, on fresh seeds. */
  readonly verdicts: readonly Verdict[];
  /** Those that fail, and those that would if the same numbers moved any further. */
  readonly conflicts: readonly Verdict[];
  /** Null when no verdict fails. */
  readonly obstacle: Obstacle | null;
  /** Where one number met one win rate: that rate, and every value tried, from low to high. Else null and none. */
  readonly target: number | null;
  readonly probes: readonly Probe[];
  /** All that were played. */
  readonly battles: number;
  readonly warnings: readonly StudyWarning[];
}

const MOST_VARIED = 20;

function rangesOf(vary: TuneOptions['vary']): Range[] {
  const ranges = [vary ?? []].flat();
  if (ranges.length === 0 || ranges.length > MOST_VARIED)
    throw new LabError(`a tuning varies 1 to ${MOST_VARIED} numbers`);
  const twice = ranges.find(({ path }, i) => ranges.findIndex((other) => other.path === path) < i);
  if (twice) throw new LabError(`${quote(twice.path)} is varied twice. Keep one`);
  return ranges;
}

function knobOf(ruleset: Ruleset, range: Range): Knob {
  const { path, low, high } = range;
  const grain = grainOf(ruleset, range);
  const start = numberAt(ruleset, path) ?? Math.round((low + high) / 2 / grain) * grain;
  return { low, high, grain, start: Math.min(high, Math.max(low, start)) };
}

/** The claim whose win rate one number in one encounter is steered by: that of the bots asked for, if it has one. */
function leadingClaim(
  ruleset: Ruleset,
  options: TuneOptions,
  { objective, knobs }: Search,
): number {
  if (options.encounter === undefined || knobs.length > 1) return -1;
  const { bots } = matchupOf(ruleset, options.encounter, options);
  const rated = objective.claims.filter(({ expect }) => expect.winRate);
  const leader =
    rated.find(({ matchup }) => matchup.bots.every((bot, t) => bot === bots[t])) ?? rated[0];
  return objective.claims.indexOf(leader!);
}

function obstacleOf({ objective, knobs }: Search, found: Found, crosses: boolean): Obstacle | null {
  const failing = [...(found.check?.verdicts.entries() ?? [])].filter(([, one]) => fails(one));
  if (failing.length === 0) return null;
  const mayBeLuck = ({ interval, range }: Verdict): boolean =>
    interval[0] <= range[1] && interval[1] >= range[0] && interval[0] < interval[1];
  if (failing.every(([, verdict]) => mayBeLuck(verdict))) return 'TOO_FEW_BATTLES';
  if (crosses) return 'JUMP';
  if (failing.some(([figure]) => !objective.hasMoved(figure))) return 'NO_EFFECT';
  const isAtEnd = knobs.some(({ low, high }, i) => [low, high].includes(found.values[i]!));
  return isAtEnd ? 'END_OF_RANGE' : 'OUT_OF_REACH';
}

export async function tune(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: TuneOptions,
): Promise<TuneReport> {
  const run = runOf(options, 'vary', 'encounter', 'encounters', 'team', 'winRate');
  const ranges = rangesOf(options.vary);
  const paths = ranges.map(({ path }) => path);
  const objective = new Objective(scheduler, ruleset, options, paths, run);
  const knobs = ranges.map((range) => knobOf(ruleset, range));
  const start = knobs.map((knob) => knob.start);
  // A wrong path or value shows at the ends, before any battle.
  for (const [i, { low, high }] of knobs.entries())
    for (const end of [low, high]) objective.claimsAt(start.with(i, end));
  const search = { scheduler, objective, knobs, battles: run.battles };
  scheduler.expect(0);

  const leader = leadingClaim(ruleset, options, search);
  const range = objective.claims[leader]?.expect.winRate;
  const target = range ? (objective.wanted ?? tidy((range[0] + range[1]) / 2)) : null;
  const halved = target === null ? null : await byHalves(search, leader, target);
  // Halving heeds one figure, so it is only a start where others still miss.
  const isSettled = halved !== null && (halved.check!.ok || objective.figures.length === 1);
  const found = isSettled ? halved : await byFitting(search, halved?.values ?? start);
  const crosses = isSettled && halved.crosses;

  const { stopped } = scheduler;
  const { ok = false, verdicts = [], warnings = [] } = found.check ?? {};
  return {
    kind: 'tuning',
    reached: !stopped && (ok || (crosses && objective.wanted !== null)),
    stopped,
    values: paths.map((path, i) => ({
      path,
      value: found.values[i]!,
      was: numberAt(ruleset, path),
    })),
    verdicts,
    conflicts: found.conflicts,
    obstacle: stopped ? null : obstacleOf(search, found, crosses),
    target: isSettled ? target : null,
    probes: isSettled ? halved.probes : [],
    battles: scheduler.played,
    warnings: [...formulaWarnings(ruleset, paths, objective.figures[0]!.encounter), ...warnings],
  };
}
