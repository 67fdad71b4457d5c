// The figures of the lab's reports, which are in English only.
import { formatPercent } from './format.js';
import { formatNumber } from './language.js';

export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (rate: number): string => formatPercent(rate, 1);

/** For a rate that was chosen rather than measured, which needs no decimal unless it has one. */
export const roundPercent = (rate: number): string => percent(rate).replace('.0%', '%');

/** With a plain minus, which a spreadsheet reads. */
export function signed(change: number): string {
  const size = Math.abs(change).toFixed(1);
  return Number(size) === 0 ? size : `${change > 0 ? '+' : '-'}${size}`;
}

/** A change in a rate, in percentage points. */
export const points = (change: number): string => signed(change * 100);

export const between = (
  [low, high]: readonly [number, number],
  write: (value: number) => string = percent,
): string => `${write(low)} to ${write(high)}`;

/** A sentence for each of these that ever fled. */
export const describeFlights = (
  shares: readonly (readonly [who: string, fled: number])[],
  of: string,
): string[] =>
  shares.flatMap(([who, fled]) => (fled > 0 ? `${who} fled in ${percent(fled)} of ${of}.` : []));
