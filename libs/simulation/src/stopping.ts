// When a question has played enough. Its answer is looked at after the same few numbers of battles
// on any number of threads, so the seed alone settles where it stops.
import { wilson, type Interval } from './statistics.js';

export const MOST_BATTLES = 10_000;
const LOOKS = [15, 25, 40, 60, 100, 150, 250, 400, 600, 1_000, 1_500, 2_500, 4_000, 6_000];

/** A mean is not judged on fewer battles, which say too little of their own spread. */
export const FEWEST_FOR_A_MEAN = 100;

/** The chance that a verdict which stopped early is right. */
export const CONFIDENCE = 0.99;
/** In standard errors. It is well over the usual 2.3, since every look is another chance of a fluke. */
const SURELY = 3.2;

/** A figure is close enough once its 95% interval reaches no further than this. */
export const MARGIN = 0.02;
/** For an answer with figures of many fights. */
export const ROUGH_MARGIN = 0.05;

/** How many battles, on which seeds. */
export interface Run {
  /** The most. */
  readonly battles: number;
  readonly seed: string;
  readonly stopsWhenSure: boolean;
}

/** The numbers of battles after which to ask whether the answer is sure. */
export function looksOf({ battles, stopsWhenSure }: Run): number[] {
  return [...LOOKS.filter((look) => stopsWhenSure && look < battles), battles];
}

/** Whether a win rate is surely not `rate`, by the ratio of likelihoods, which stays sound near 0 and 1. */
export function isSurelyNot(wins: number, battles: number, rate: number): boolean {
  const part = (count: number, chance: number): number =>
    count === 0 ? 0 : count * Math.log(count / (battles * chance));
  return 2 * (part(wins, rate) + part(battles - wins, 1 - rate)) > SURELY ** 2;
}

/** The same for a mean, given its 95% interval. */
export const isMeanSurelyNot = (mean: number, [, high]: Interval, value: number): boolean =>
  Math.abs(mean - value) > ((high - mean) * SURELY) / 1.96;

interface Score {
  readonly wins: number;
  readonly battles: number;
}

/** Whether `a` surely wins less often than `b` and `margin` together. */
export function isSurelyBehind(a: Score, b: Score, margin = 0): boolean {
  const variance = ({ wins, battles }: Score): number => {
    const rate = (wins + 1) / (battles + 2);
    return (rate * (1 - rate)) / battles;
  };
  const gap = b.wins / b.battles + margin - a.wins / a.battles;
  return gap > SURELY * Math.sqrt(variance(a) + variance(b));
}

export const isWithin = (estimate: number, [low, high]: Interval, margin: number): boolean =>
  estimate - low <= margin && high - estimate <= margin;

export const isRateWithin = (wins: number, battles: number, margin = MARGIN): boolean =>
  isWithin(wins / battles, wilson(wins, battles), margin);
