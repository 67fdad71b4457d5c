import type { Interval } from '@turnwright/simulation';

export { colourOf } from '../battle/board.js';

/** To one decimal, but never to a certainty that is not one. */
export function percent(rate: number): string {
  if (rate > 0 && rate < 0.0005) return '<0.1%';
  if (rate < 1 && rate >= 0.9995) return '>99.9%';
  return `${(rate * 100).toFixed(1)}%`;
}

export function signed(change: number): string {
  const size = Math.abs(change).toFixed(1);
  return Number(size) === 0 ? size : `${change > 0 ? '+' : '−'}${size}`;
}

/** A change in a rate, in percentage points. */
export const points = (change: number): string => signed(change * 100);

export const between = ([low, high]: Interval, write = percent): string =>
  `${write(low)} to ${write(high)}`;
