import { tidy } from '@turnwright/game-core/internal/text';
import { formatNumber, language, NOISE } from './language.js';

export const formatSigned = (amount: number, write = formatNumber): string =>
  (amount < 0 ? '−' : '+') + write(Math.abs(amount));

export const formatOutOf = (value: number, most: number): string =>
  `${formatNumber(value)}/${formatNumber(most)}`;

/** A share from 0 to 1 as a percentage, never rounded to a certainty that is not one. */
export function formatPercent(share: number, decimals = 0): string {
  const write = (percent: number): string => `${language().number(percent, decimals)}%`;
  const round = (percent: number): number => Number(percent.toFixed(decimals));
  const percent = round(tidy(share * 100));
  if (percent === 0 && share > NOISE) return `<${write(round(10 ** -decimals))}`;
  if (percent === 100 && share < 1 - NOISE) return `>${write(round(100 - 10 ** -decimals))}`;
  return write(percent || 0);
}

/** A stat's value, as its rules want it shown. Leave out those whose `show` is `hidden`. */
export function formatStat(stat: {
  readonly value: number;
  readonly show?: string | null;
}): string {
  return stat.show === 'percent' ? `${formatNumber(stat.value * 100)}%` : formatNumber(stat.value);
}

/** `a, b, c`, or as a `conjunction`, `a, b, and c`. Intl's bare list has an "and" in some languages. */
export const formatList = (items: readonly string[], type?: Intl.ListFormatType): string =>
  type ? language().list(items, type) : items.join(', ');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withoutStop = (sentence: string): string => sentence.replace(/\.$/, '');
