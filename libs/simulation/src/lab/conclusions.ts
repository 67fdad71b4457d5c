// What a report comes to, in sentences.
import type { SimulationReport } from '../battles/report.js';
import type { Interval } from '../statistics.js';
import type { Ablation, AblationReport } from './ablate.js';
import type { FairLevelReport } from './fair-level.js';
import type { Verdict } from './check.js';
import type { PartiesReport } from './parties.js';
import type { Range } from './ranges.js';
import type { TuneReport } from './tuning/tune.js';
import {
  formatNumber,
  percent,
  plural,
  roundPercent,
} from '@turnwright/protocols/internal/wording';

export const standingIn = ([low, high]: Interval, figure: number): 'below' | 'within' | 'above' =>
  figure < low ? 'below' : figure > high ? 'above' : 'within';

export const figureName = ({ figure, team }: Verdict): string =>
  ({ winRate: `${team} win`, health: `${team} health`, rounds: 'rounds' })[figure];

export const characterName = ({
  name,
  summoned,
}: SimulationReport['characters'][number]): string =>
  summoned === undefined ? name : `${name} (${summoned.toFixed(1)} summoned)`;

function tuningAdvice(report: TuneReport, ranges: readonly Range[]): string[] {
  const { obstacle, values, probes, target } = report;
  const these = values.length > 1 ? 'these numbers' : 'this number';
  switch (obstacle) {
    case null:
      return [];
    case 'TOO_FEW_BATTLES':
      return ['Luck alone could explain the miss. Play more battles.'];
    case 'NO_EFFECT':
      return [
        `No value that was tried made a difference, so ${these} cannot decide it in this range. Vary another.`,
      ];
    case 'JUMP': {
      const isWhole =
        ranges[0]!.whole !== false && probes.every(({ value }) => Number.isInteger(value));
      return [
        `The win rate jumps past ${percent(target!)} here. For a closer fit, vary a finer number.`,
        ...(isWhole
          ? [`If this one takes fractions, write an end as ${ranges[0]!.low}.0 to try them.`]
          : []),
      ];
    }
    case 'END_OF_RANGE': {
      const beyond = values.flatMap(({ path, value }, i) => {
        const { low, high } = ranges[i]!;
        return value === low || value === high
          ? `${path} ${value === high ? 'above' : 'below'} ${value}`
          : [];
      });
      return [`Try a wider range, with ${beyond.join(' or ')}.`];
    }
    case 'OUT_OF_REACH':
      return [`That is as near as ${these} came. Vary another, or expect something else.`];
  }
}

export function tuningConclusion(report: TuneReport, ranges: readonly Range[]): string[] {
  const { reached, stopped, target, probes, values, verdicts, conflicts, battles } = report;
  if (stopped) return ['The search did not finish, so its values are partial and unchecked.'];
  const advice = tuningAdvice(report, ranges);
  if (probes.length > 0 && verdicts.length === 1) {
    const [{ path, value }, { low, high }] = [values[0]!, ranges[0]!];
    const { team, estimate, interval, battles: fresh } = verdicts[0]!;
    return [
      ...(reached
        ? []
        : [
            `No value from ${low} to ${high} was found to reach ${percent(target!)}. The nearest is`,
          ]),
      `${path} = ${value}: ${team} win ${percent(estimate)} (${percent(interval[0])} to ${percent(interval[1])}, on ${formatNumber(fresh)} fresh battles).`,
      ...advice,
    ];
  }
  if (reached)
    return [`Every expectation holds on fresh seeds, after ${formatNumber(battles)} battles.`];
  const names = conflicts.map((one) => `${one.encounter} (${figureName(one)}, ${one.bot})`);
  return [
    `No values were found at which ${names.length > 1 ? 'these all hold' : 'this holds'}: ${names.join(', ')}.`,
    ...advice,
  ];
}

/** This close to 0 or 1, a win rate has too little room to move. */
const LOPSIDED = 0.1;

export function partiesConclusion(report: PartiesReport): string[] {
  if (report.stopped) return ['Not every party played all its battles, so no class is judged.'];
  const { confidence, parties } = report;
  const best = `It is ${roundPercent(confidence ?? 0)} sure that no party wins three points more often than ${parties[0]!.classes.join(', ')}. Each of the others was played only until it fell behind.`;
  return [...(confidence ? [best] : []), ...classVerdicts(report)];
}

function classVerdicts(report: PartiesReport): string[] {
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

/** A fight that is nearly always won shows a thing's worth in health, but one that is nearly always lost cannot. */
export function ablationVerdicts({ baseline: { winRate }, without }: AblationReport): string[] {
  const named = (wanted: Ablation['verdict'], heading: string, meaning: string): string[] => {
    const names = without.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
    return names.length > 0 ? [`${heading}: ${names.join('; ')}. ${meaning}.`] : [];
  };
  return [
    ...named('must', 'A must', 'Without it, at least half of the wins are lost'),
    ...named('trap', 'A trap', 'The bot wins more often when it is forbidden'),
    ...named('unused', 'Not weighed', 'The bot never got it, or never used it'),
    ...(winRate < LOPSIDED
      ? ['So few wins hide what things are worth. Tune it nearer to 50% first.']
      : []),
  ];
}

/** How far to trust the levels. */
export const fairLevelMethod = ({ confidence }: Pick<FairLevelReport, 'confidence'>): string =>
  `${confidence ? `Each level was played until it was ${roundPercent(confidence)} sure to be above or below that, or within three points of it. ` : ''}The search takes it that a higher level never does worse.`;

export function ablationConclusion(report: AblationReport): string {
  const { without, baseline, battles, team } = report;
  if (without.length === 0) return `There is nothing to take away from ${team}.`;
  const played = plural(battles, 'battle');
  const best = without.find(({ noise, change }) => !noise && change < 0);
  if (best)
    return `${best.name} matters most: without it the win rate of ${team} falls from ${percent(baseline.winRate)} to ${percent(best.winRate)}, over ${played}.`;
  const [dearest] = without
    .flatMap(({ name, health }) =>
      health && !health.noise && health.change < 0 ? { name, ...health } : [],
    )
    .sort((a, b) => a.change - b.change);
  return dearest
    ? `${dearest.name} matters most: without it a win leaves ${team} ${percent(dearest.after)} of their health, and not ${percent(dearest.before)}, over ${played}.`
    : `Over ${played}, nothing that ${team} did without cost them more than luck could.`;
}
