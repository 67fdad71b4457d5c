// The values that a range stands for, alike in a sweep, a tuning and a balancing.
import type { Ruleset } from '@turnwright/game-core';
import { quote, tidy } from '@turnwright/game-core/internal/text';
import { LabError } from '../errors.js';
import { withValues } from './values.js';

/** A number in the rules, by its dotted path, and the values to try. */
export interface Range {
  readonly path: string;
  readonly low: number;
  readonly high: number;
  /** By default only whole values are tried when both ends are whole, unless they are 0 and 1. */
  readonly whole?: boolean;
}

/** A number in the rules, and the range to try in its place. */
export interface Axis extends Range {
  /** The default gives about ten steps, which are whole when both ends are. */
  readonly step?: number;
}

/** A value in the rules, and the numbers or keys to try in its place. */
export interface ListAxis<Key extends string = never> {
  readonly path: string;
  readonly values: readonly (number | Key)[];
}

/** The nearest multiple of `grain` within the range. */
export function snap(
  value: number,
  { low, high }: Pick<Range, 'low' | 'high'>,
  grain: number,
): number {
  return Math.min(high, Math.max(low, tidy(Math.round(value / grain) * grain)));
}

function takes(ruleset: Ruleset, path: string, value: number): boolean {
  try {
    withValues(ruleset, { [path]: value });
    return true;
  } catch (error) {
    if (error instanceof LabError) return false;
    throw error;
  }
}

/** Whether only whole values are meant. It refuses ends that make no range. */
export function isWhole(ruleset: Ruleset, { path, low, high, whole }: Range): boolean {
  if (!(Number.isFinite(low) && Number.isFinite(high) && low <= high)) {
    throw new LabError(
      `the range of ${quote(String(path))} must go from a lower number to a higher, not ${low}..${high}`,
    );
  }
  if (whole === false || !Number.isInteger(low) || !Number.isInteger(high)) return false;
  // From 0 to 1 is mostly a chance. It is two values only where the rules take no fraction.
  return whole === true || low !== 0 || high !== 1 || !takes(ruleset, path, 0.5);
}

/** The smallest step worth telling apart: 1, or a power of ten near a thousandth of the range. */
export function grainOf(ruleset: Ruleset, range: Range): number {
  const width = range.high - range.low;
  return isWhole(ruleset, range) || width === 0 ? 1 : 10 ** Math.floor(Math.log10(width / 200));
}
