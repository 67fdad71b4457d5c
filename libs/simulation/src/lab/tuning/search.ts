// The two ways to look for values. Both measure one objective, and leave the judging to it.
import type { CheckReport, Claim, Verdict } from '../check.js';
import { fails } from '../check.js';
import type { BattleScheduler } from '../scheduler.js';
import { Fit, type Knob, type Measure } from './fit.js';
import { halve, type Halving } from './halving.js';
import type { Objective } from './objective.js';
import { findTeam } from '../../battles/matchup.js';
import { winsOf, type Tally } from '../../battles/tally.js';
import { isSurelyNot } from '../../stopping.js';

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
/** One number against the win rate of one claim. */
export async function byHalves(
  { scheduler, objective, knobs: [knob], battles }: Search,
  claim: number,
  target: number,
): Promise<Found & Halving> {
  const steps = Math.log2((knob!.high - knob!.low) / knob!.grain + 1);
  scheduler.expect(Math.ceil(steps * 0.7 + objective.claims.length) * battles);
  const { matchup, expect } = objective.claims[claim]!;
  const t = findTeam(matchup.encounter, expect.team);
  const isSure = (tally: Tally): boolean =>
    tally.battles >= FEWEST_BATTLES && isSurelyNot(winsOf(tally, t), tally.battles, target);
  const halving = await halve(knob!, target, async (value) => {
    const [winRate] = await objective.measure(claim, [value], battles, isSure);
    return scheduler.stopped ? null : winRate!.estimate;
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

/** One side wins every battle, where it should not. More of those would say nothing new. */
function isHopeless({ matchup, expect: { team, winRate } }: Claim, tally: Tally): boolean {
  const wins = winsOf(tally, findTeam(matchup.encounter, team));
  const edge = wins === 0 ? winRate?.[0] : wins === tally.battles ? winRate?.[1] : undefined;
  return edge !== undefined && isSurelyNot(wins, tally.battles, edge);
}

function measureWith({ objective, battles: most }: Search, share: number): Measure {
  return async (values) => {
    const figures: number[] = [];
    for (const [i, claim] of objective.claims.entries()) {
      const enough = Math.max(FEWEST_BATTLES, Math.min(most, battlesFor(claim)) * share);
      const verdicts = await objective.measure(
        i,
        values,
        Math.ceil(Math.min(most, enough)),
        (tally) => isHopeless(claim, tally),
      );
      figures.push(...verdicts.map(scaled));
    }
    return figures;
  };
}

/**
 * Where a fight is always won or always lost, no slope shows the way. So each number in turn is moved, by
 * halves, to where the flat win rates that it can move meet their ranges.
 */
async function offTheFlat(
  search: Search,
  from: readonly number[],
  mayGoOn: () => boolean,
): Promise<readonly number[]> {
  const { objective, knobs } = search;
  const measure = measureWith(search, 0);
  const isFlat = (at: number, j: number): boolean => {
    const figure = objective.figures[j]!;
    const ends = [0, 1].map((estimate) => scaled({ ...figure, estimate }));
    return figure.figure === 'winRate' && ends.includes(at) && (at < 0 || at > 1);
  };
  let values = from;
  for (const [i, knob] of knobs.entries()) {
    const flat = (await measure(values)).flatMap((at, j) =>
      objective.canMove(i, j) && isFlat(at, j) ? j : [],
    );
    const figuresAt = async (value: number): Promise<readonly number[]> =>
      measure(values.with(i, value));
    if (flat.length === 0 || !mayGoOn()) continue;
    const [low, high] = [await figuresAt(knob.low), await figuresAt(knob.high)];
    const steered = flat.find((j) => (low[j]! - 0.5) * (high[j]! - 0.5) < 0);
    if (steered === undefined) continue;
    const { value } = await halve(knob, 0.5, async (tried) => (await figuresAt(tried))[steered]!);
    values = values.with(i, value);
  }
  return values;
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
  if (!isNear) values = await offTheFlat(search, values, mayGoOn);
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
