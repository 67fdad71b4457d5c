// What a report comes to, in sentences.
import type { SimulationReport } from '../battles/report.js';
import type { Interval } from '../statistics.js';
import type { AblationReport } from './ablate.js';
import type { BalanceReport } from './balance.js';
import type { Verdict } from './check.js';
import type { PartiesReport } from './parties.js';
import type { Range } from './ranges.js';
import type { TuneReport } from './tune.js';

type Percent = (share: number) => string;

const count = (value: number): string => value.toLocaleString('en-US');

export const standingIn = ([low, high]: Interval, figure: number): 'Below' | 'Within' | 'Above' =>
  figure < low ? 'Below' : figure > high ? 'Above' : 'Within';

export const figureName = ({ figure, team }: Verdict): string =>
  ({ winRate: `${team} win`, health: `${team} health`, rounds: 'rounds' })[figure];

export const characterName = ({
  name,
  summoned,
}: SimulationReport['characters'][number]): string =>
  summoned === undefined ? name : `${name} (${summoned.toFixed(1)} summoned)`;

export function tuningConclusion(report: TuneReport, range: Range, percent: Percent): string[] {
  const { reached, stopped, jumps, path, value, team, target, winRate, interval, battles } = report;
  if (stopped) return ['The search did not finish, so it names no value.'];
  const measured =
    battles > 0
      ? ` (${percent(interval[0])} to ${percent(interval[1])}, on ${count(battles)} fresh battles)`
      : '';
  const result = `${path} = ${value}: ${team} win ${percent(winRate)}${measured}.`;
  if (!reached)
    return [
      `No value from ${range.low} to ${range.high} was found to reach ${percent(target)}. Try a wider range. The nearest is`,
      result,
    ];
  if (!jumps) return [result];
  return [
    result,
    `The win rate jumps past ${percent(target)} here. For a closer fit, vary a finer number.`,
    ...(range.whole !== false && report.probes.every((probe) => Number.isInteger(probe.value))
      ? [`If this one takes fractions, write an end as ${range.low}.0 to try them.`]
      : []),
  ];
}

export function balanceConclusion({ reached, stopped, conflicts, battles }: BalanceReport): string {
  if (stopped) return 'The search did not finish, so these values are partial and unchecked.';
  if (reached) return `Every expectation holds on fresh seeds, after ${count(battles)} battles.`;
  const names = conflicts.map((one) => `${one.encounter} (${figureName(one)}, ${one.bot})`);
  return `No values were found at which ${names.length > 1 ? 'these all hold' : 'this holds'}: ${names.join(', ')}. Widen a range, or vary another number.`;
}

/** This close to 0 or 1, a win rate has too little room to move. */
const LOPSIDED = 0.1;

export function partiesConclusion(report: PartiesReport, stopped: boolean): string[] {
  if (stopped) return ['Not every party was played, so no class is judged.'];
  const verdicts = [
    ...report.tooStrong.map((key) => `Too strong: ${key}. The best party has nothing else.`),
    ...report.neverWorthTaking.map(
      (key) => `Never worth taking: ${key}. Every party does as well with another in its place.`,
    ),
  ];
  if (verdicts.length > 0) return verdicts;
  const rates = report.parties.map(({ winRate }) => winRate);
  return Math.min(...rates) > 1 - LOPSIDED || Math.max(...rates) < LOPSIDED
    ? ['So one-sided a fight hides what classes are worth. Tune it nearer to 50% first.']
    : ['No class was found too strong, or never worth taking.'];
}

export function ablationCaveats({ baseline: { winRate } }: AblationReport): string[] {
  return Math.min(winRate, 1 - winRate) < LOPSIDED
    ? ['So one-sided a fight hides what things are worth. Tune it nearer to 50% first.']
    : [];
}

export function ablationConclusion(report: AblationReport, percent: Percent): string {
  const { without, baseline, battles, team } = report;
  if (without.length === 0) return `There is nothing to take away from ${team}.`;
  const played = `${count(battles)} battle${battles === 1 ? '' : 's'}`;
  const best = without.find(({ noise, change }) => !noise && change < 0);
  return best
    ? `${best.name} matters most: without it the win rate of ${team} falls from ${percent(baseline.winRate)} to ${percent(best.winRate)}, over ${played}.`
    : `Over ${played}, nothing that ${team} did without cost them more than luck could.`;
}
