import type { Axis, ListAxis } from './sweep.js';

const isNumber = (text: string): boolean => /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)$/.test(text);

/** A range as it was typed, or null if a part is no number. `1.0` asks for fractions, though its value is whole. */
export function readRange(path: string, low: string, high: string, step = ''): Axis | null {
  if (![low, high, step || '1'].every(isNumber)) return null;
  const whole = !`${low}${high}`.includes('.');
  return { path, low: Number(low), high: Number(high), whole, ...(step && { step: Number(step) }) };
}

/** Numbers or keys between commas, or null if one is missing. */
export function readList(path: string, list: string): ListAxis<string> | null {
  const items = list.split(',').map((item) => item.trim());
  if (!items.every(Boolean)) return null;
  return { path, values: items.map((item) => (isNumber(item) ? Number(item) : item)) };
}
