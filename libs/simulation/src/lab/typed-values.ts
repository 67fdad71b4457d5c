// Ranges and lists as they are typed, on the command line or into a field.
import type { Axis, ListAxis } from './ranges.js';

/** `12`, `0.5` or `50%`, and else null. */
export function readNumber(text: string): number | null {
  const [, digits, percent] = /^([+-]?(?:\d+(?:\.\d+)?|\.\d+))(%?)$/.exec(text) ?? [];
  // Moving the exponent keeps 7% exactly 0.07, which dividing would not.
  return digits === undefined ? null : Number(percent ? `${digits}e-2` : digits);
}

/** Null if a part is no number. `1.0` and `100%` ask for fractions, though their value is whole. */
export function readRange(path: string, from: string, to: string, by = ''): Axis | null {
  const [low, high, step] = [readNumber(from), readNumber(to), by ? readNumber(by) : undefined];
  if (low === null || high === null || step === null) return null;
  return { path, low, high, step, ...(/[.%]/.test(from + to) && { whole: false }) };
}

/** Numbers or keys between commas, or null if one is missing. */
export function readList(path: string, list: string): ListAxis<string> | null {
  const items = list.split(',').map((item) => item.trim());
  return items.every(Boolean)
    ? { path, values: items.map((item) => readNumber(item) ?? item) }
    : null;
}
