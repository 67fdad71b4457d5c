import type { SlipCode } from '../format/problems.js';
import { ceil, decimal, floor } from '../model/numbers.js';
import { quote } from '../text/words.js';
import type { Node } from './parse.js';
import { tokenize } from './tokens.js';

// Formulas that work, and surely do not mean what was intended.

export interface Slip {
  readonly code: SlipCode;
  readonly message: string;
  /** Characters from the formula's start. */
  readonly at: number;
}

const BINDS_TIGHTER = ['*', '/', '%', '^'];

/** `5-10`, as a character sheet writes a range. */
export function rangeSlips(source: string): Slip[] {
  if (!/[\d%]\s*-\s*[\d.]/.test(source)) return [];
  const tokens = tokenize(source);
  return tokens.flatMap((low, i): Slip[] => {
    const [minus, high, after] = tokens.slice(i + 1, i + 4);
    if (low.kind !== 'number' || minus?.text !== '-' || high?.kind !== 'number') return [];
    const before = tokens[i - 1]?.text ?? '';
    if ([before, after!.text].some((text) => BINDS_TIGHTER.includes(text)) || before === '-')
      return [];
    const typed = source.slice(low.at, high.at + high.text.length);
    const [from, to] = [parseFloat(low.text), parseFloat(high.text)];
    const isPercent = high.text.endsWith('%');
    if (from >= to || (/\s/.test(typed) && typed !== source.trim())) return [];
    if (isPercent !== low.text.endsWith('%')) return [];
    const mend = isPercent ? `between(${from}, ${to}) / 100` : rollBetween(from, to);
    const difference = `${decimal(from - to)}${isPercent ? '%' : ''}`;
    const message = `${quote(typed)} is a subtraction. If that is meant, write ${difference}. For a range, write ${mend}`;
    return [{ code: 'RANGE_AS_SUBTRACTION', message, at: low.at }];
  });
}

/** The formula that draws from a range, in hundredths if its ends are not whole. */
export function rollBetween(low: number, high: number): string {
  if (Number.isInteger(low) && Number.isInteger(high)) return `between(${low}, ${high})`;
  return `between(${ceil(decimal(low * 100))}, ${floor(decimal(high * 100))}) / 100`;
}

/** `between(0.85, 1)`. Bounds that are worked out, as in `base * 0.9`, may well have fractions. */
export function boundsSlip(
  args: readonly Node[],
  [low, high]: readonly (number | undefined)[],
  at: number,
): Slip | null {
  if (low === undefined || high === undefined) return null;
  const [from, to] = [ceil(low), floor(high)];
  const isTyped = args.some((arg) => arg.kind === 'value' && !Number.isInteger(arg.value));
  if ((from === low && to === high) || (!isTyped && to - from > 1)) return null;
  const gives = from === to ? `is always ${from}` : `gives ${from} to ${to}`;
  const message = `between draws whole numbers, so this ${gives}. If that is meant, round its ends with ceil and floor. For fractions, write ${rollBetween(low, high)}`;
  return { code: 'FRACTIONAL_BOUNDS', message, at };
}
