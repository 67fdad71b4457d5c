// The two ways to look for values. Both measure one objective, and leave the judging to it.
import type { CheckReport, Claim, Verdict } from '../check.js';
import { fails } from '../check.js';
import type { BattleScheduler } from '../scheduler.js';
import { Fit, type Knob, type Measure } from './fit.js';
import { halve, type Halving } from './halving.js';
import type { Objective } from './objective.js';

export interface Search {
  readonly scheduler: BattleScheduler;
  readonly objective: Objective;
  readonly knobs: readonly Knob[];
  /** For each figure of a check. */
  readonly battles: number;
}

export interface Found {
  readonly values: readonly number[];
  /** On fresh seeds. Null if the search was stopped before one. */
  readonly check: CheckReport | null;
  readonly conflicts: readonly Verdict[];
}

const FEWEST_BATTLES = 100;
/** A value whose win rate is plainly off the target gets only this share of the battles. */
const GLANCE = 0.1;
const PLAINLY = 4;

/** One number against the win rate of one claim. */
export async function byHalves(
  { scheduler, objective, knobs: [knob], battles }: Search,
  claim: number,
  target: number,
): Promise<Found & Halving> {
  const steps = Math.log2((knob!.high - knob!.low) / knob!.grain + 1);
  scheduler.expect(Math.ceil(steps * 0.7 + objective.claims.length) * battles);
  const glance = Math.min(battles, Math.max(FEWEST_BATTLES, Math.ceil(battles * GLANCE)));
  const halving = await halve(knob!, target, async (value) => {
    const rateOver = async (count: number): Promise<number> =>
      (await objective.measure(claim, [value], count))[0]!.estimate;
    const rough = await rateOver(glance);
    const isNear = Math.abs(rough - target) < (PLAINLY * 0.5) / Math.sqrt(glance);
    const rate = isNear ? await rateOver(battles) : rough;
    return scheduler.stopped ? null : rate;
  });
  const values = [halving.value];
  const check = await objective.checkAfresh(values);
  return { ...halving, values, check, conflicts: check.verdicts.filter(fails) };
}

/** A fit plays at most this many times `battles` for each claim, and for ten at least. */
const BUDGET = 4.5;
/** A rough search, a close one, and a closer if the fresh seeds disagree: the share of the battles, and the first reach. */
const PASSES = [
  [0.25, 0.2],
  [1, 0.08],
  [3, 0.05],
] as const;

/** The arcsine makes a share as easy to move near 0 and 1 as in the middle. */
function scaled({ figure, range: [low, high], estimate }: Verdict): number {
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

function measureWith({ objective, battles: most }: Search, share: number): Measure {
  return async (values) => {
    const figures: number[] = [];
    for (const [i, claim] of objective.claims.entries()) {
      const enough = Math.max(FEWEST_BATTLES, Math.min(most, battlesFor(claim)) * share);
      const verdicts = await objective.measure(i, values, Math.ceil(Math.min(most, enough)));
      figures.push(...verdicts.map(scaled));
    }
    return figures;
  };
}

/** Any numbers against any claims, with as little change from `from` as will do. */
export async function byFitting(search: Search, from: readonly number[]): Promise<Found> {
  const { scheduler, objective, knobs, battles } = search;
  const checking = objective.claims.length * battles;
  const budget = scheduler.played + BUDGET * Math.max(10, objective.claims.length) * battles;
  scheduler.expect(budget, scheduler.played);
  const bands = objective.figures.map(({ figure, range: [low, high] }) => ({
    openBelow: low === 0,
    openAbove: figure !== 'rounds' && high === 1,
  }));
  const mayGoOn = (): boolean => !scheduler.stopped && scheduler.played + checking < budget;
  const fit = new Fit(knobs, bands, mayGoOn);

  let values = from;
  // Rules that hold as they are need no change, however near an edge they stand.
  const isNear = (await measureWith(search, 1)(values)).every((at) => at > -0.25 && at < 1.25);
  let check = isNear ? await objective.checkAfresh(values) : null;
  for (const [pass, [share, reach]] of PASSES.entries()) {
    if (check?.ok || scheduler.stopped || (check && !mayGoOn())) break;
    const before = values;
    const measure = measureWith(search, share);
    values = await fit.run(measure, values, reach);
    if (pass === 1) values = await fit.relax(measure, values);
    // The same values are not checked again until they happen to pass.
    if (values.join() !== before.join()) check = null;
    if (pass > 0) check ??= await objective.checkAfresh(values);
  }
  const verdicts = check?.verdicts ?? [];
  const failing = [...verdicts.keys()].filter((j) => fails(verdicts[j]!));
  const conflicts = verdicts.filter(
    (verdict, j) =>
      failing.includes(j) ||
      (fit.isTight(scaled(verdict), j) && failing.some((k) => fit.shareKnob(j, k))),
  );
  return { values, check, conflicts };
}
