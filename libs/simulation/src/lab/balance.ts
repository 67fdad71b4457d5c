import type { Ruleset } from '@turnwright/game-core';
import { quote } from '@turnwright/game-core/internal/text';
import { isCampaign } from '../battles/matchup.js';
import { runOf, type RunOptions, type Selection } from '../battles/simulate.js';
import { NO_BATTLES } from '../battles/tally.js';
import { LabError } from '../errors.js';
import { checkClaims, claimsOf, verdictsOf, type Claim, type Verdict } from './check.js';
import { Fit, type Knob, type Measure } from './fit.js';
import type { BattleScheduler } from './scheduler.js';
import { numberAt } from './paths.js';
import { grainOf, type Range } from './ranges.js';
import { variantAt } from './values.js';

export interface BalanceOptions extends RunOptions, Selection {
  readonly vary: readonly Range[];
}

export interface BalanceReport {
  /** Whether every expectation holds at `values`, on fresh seeds. */
  readonly reached: boolean;
  /** When true, the values are only as far as the search came. */
  readonly stopped: boolean;
  /** In the order asked. `was` is null where the rules had no plain number. */
  readonly values: readonly {
    readonly path: string;
    readonly value: number;
    readonly was: number | null;
  }[];
  readonly verdicts: readonly Verdict[];
  /** Those that fail, and those that would if the same numbers moved any further. */
  readonly conflicts: readonly Verdict[];
  /** All that were played. */
  readonly battles: number;
}

const MOST_VARIED = 20;
/** The whole search plays at most this many times `battles` for each `expect`, and for ten at least. */
const BUDGET = 4.5;
/** A rough search, a close one, and a closer if the fresh seeds disagree: the share of the battles, and the first reach. */
const PASSES = [
  [0.25, 0.2],
  [1, 0.08],
  [3, 0.05],
] as const;
const FEWEST_BATTLES = 100;

/** The arcsine makes a share as easy to move near 0 and 1 as in the middle. */
function scaled({ figure, range: [low, high] }: Verdict, estimate: number): number {
  const scale = (value: number): number =>
    figure === 'rounds' ? value : Math.asin(Math.sqrt(Math.min(1, value)));
  return (scale(estimate) - scale(low)) / Math.max(scale(high) - scale(low), 1e-3);
}

/** Enough to tell a tenth of the narrowest range. */
function battlesFor({ expect: { winRate, health } }: Claim): number {
  const needed = [winRate, health].map((range) =>
    range ? 0.21 / ((range[1] - range[0]) / 10) ** 2 : 0,
  );
  return Math.max(4 * FEWEST_BATTLES, ...needed);
}

/** A number inside one encounter or campaign cannot matter to another. */
function canAffect(path: string, { matchup: { encounter } }: Claim): boolean {
  const [section, key] = path.split('.');
  if ((section !== 'encounters' && section !== 'campaigns') || key === encounter.key) return true;
  return isCampaign(encounter) && encounter.fights.some((fight) => fight.encounter.key === key);
}

function checkVaried(vary: readonly Range[]): void {
  if (!Array.isArray(vary as unknown) || vary.length === 0 || vary.length > MOST_VARIED)
    throw new LabError(`a balancing varies 1 to ${MOST_VARIED} numbers`);
  const twice = vary.find(({ path }, i) => vary.findIndex((other) => other.path === path) < i);
  if (twice) throw new LabError(`${quote(twice.path)} is varied twice. Keep one`);
}

function knobOf(ruleset: Ruleset, range: Range): Knob {
  const { path, low, high } = range;
  const grain = grainOf(ruleset, range);
  const start = numberAt(ruleset, path) ?? Math.round((low + high) / 2 / grain) * grain;
  return { low, high, grain, start: Math.min(high, Math.max(low, start)) };
}

export async function balance(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: BalanceOptions,
): Promise<BalanceReport> {
  const { vary } = options;
  checkVaried(vary);
  const run = runOf(options);
  const knobs = vary.map((range) => knobOf(ruleset, range));
  const claimsAt = (values: readonly number[]): Claim[] => {
    const { ruleset: varied, variant } = variantAt(
      ruleset,
      Object.fromEntries(vary.map(({ path }, i) => [path, values[i]!])),
    );
    return claimsOf(varied, options).map((claim) => ({
      ...claim,
      matchup: { ...claim.matchup, variant },
    }));
  };
  let values: readonly number[] = knobs.map(({ start }) => start);
  // A wrong path or value shows at the ends, before any battle.
  knobs.forEach(({ low, high }, i) => [low, high].forEach((end) => claimsAt(values.with(i, end))));
  const claims = claimsAt(values);
  if (claims.length === 0)
    throw new LabError(
      'there is no `expect` to aim at. Add one, or name an encounter and a win rate',
    );
  const shapes = claims.flatMap((claim) => verdictsOf(claim, NO_BATTLES));
  const [checking, budget] = [
    claims.length * run.battles,
    BUDGET * Math.max(10, claims.length) * run.battles,
  ];
  scheduler.expect(budget);

  const measureWith = (share: number): Measure => {
    const known = new Map<string, number[]>();
    return async (at) => {
      const figures: number[] = [];
      for (const [i, claim] of claimsAt(at).entries()) {
        const key = [i, ...at.filter((_, k) => canAffect(vary[k]!.path, claim))].join();
        const battles = Math.ceil(
          Math.min(
            run.battles,
            Math.max(FEWEST_BATTLES, Math.min(run.battles, battlesFor(claim)) * share),
          ),
        );
        if (!known.has(key)) {
          const verdicts = verdictsOf(
            claim,
            await scheduler.tally(claim.matchup, { ...run, battles }),
          );
          known.set(
            key,
            verdicts.map((verdict) => scaled(verdict, verdict.estimate)),
          );
        }
        figures.push(...known.get(key)!);
      }
      return figures;
    };
  };
  const bands = shapes.map(({ figure, range: [low, high] }) => ({
    openBelow: low === 0,
    openAbove: figure !== 'rounds' && high === 1,
  }));
  const fit = new Fit(
    knobs,
    bands,
    () => !scheduler.stopped && scheduler.played + checking < budget,
  );
  let checks = 0;
  const checkAfresh = (): ReturnType<typeof checkClaims> =>
    checkClaims(scheduler, claimsAt(values), {
      ...run,
      seed: `${run.seed}-fresh${checks++ || ''}`,
    });

  // Rules that hold as they are need no change, however near an edge they stand.
  const isNear = (await measureWith(1)(values)).every((figure) => figure > -0.25 && figure < 1.25);
  let report = isNear ? await checkAfresh() : null;
  for (const [pass, [share, reach]] of PASSES.entries()) {
    if (report?.ok || scheduler.stopped || (report && scheduler.played + checking >= budget)) break;
    const before = values;
    const measure = measureWith(share);
    values = await fit.run(measure, values, reach);
    if (pass === 1) values = await fit.relax(measure, values);
    // The same values are not checked again until they happen to pass.
    if (values.join() !== before.join()) report = null;
    if (pass > 0) report ??= await checkAfresh();
  }
  const { ok = false, verdicts = [] } = report ?? {};
  const failing = [...verdicts.keys()].filter((j) => verdicts[j]!.status === 'fail');
  return {
    reached: ok,
    stopped: scheduler.stopped,
    values: vary.map(({ path }, i) => ({ path, value: values[i]!, was: numberAt(ruleset, path) })),
    verdicts,
    conflicts: verdicts.filter(
      (verdict, j) =>
        failing.includes(j) ||
        (fit.isTight(scaled(verdict, verdict.estimate), j) &&
          failing.some((k) => fit.shareKnob(j, k))),
    ),
    battles: scheduler.played,
  };
}
