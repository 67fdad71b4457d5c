import { formatPercent } from '@turnwright/session';
import type { Interval } from '@turnwright/simulation';

export const percent = (rate: number): string => formatPercent(rate, 1);

/** For a rate that was chosen rather than measured, which needs no decimal unless it has one. */
export const roundPercent = (rate: number): string => percent(rate).replace('.0%', '%');

export function signed(change: number): string {
  const size = Math.abs(change).toFixed(1);
  return Number(size) === 0 ? size : `${change > 0 ? '+' : '−'}${size}`;
}

/** A change in a rate, in percentage points. */
export const points = (change: number): string => signed(change * 100);

export const between = ([low, high]: Interval, write = percent): string =>
  `${write(low)} to ${write(high)}`;
