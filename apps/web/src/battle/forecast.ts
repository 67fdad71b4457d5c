import { formatChance, formatNumber } from '../ui/format.js';
import type { Odds } from './types.js';

export interface Forecast {
  readonly hit: string;
  /** Null for a move that deals none. */
  readonly damage: string | null;
  readonly defeat: string;
}

export function forecastOf({ exact, hitChance, defeatChance, damage }: Odds): Forecast {
  const amounts = damage
    .filter(({ amount }) => amount > 0)
    .map(({ amount }) => formatNumber(amount));
  const about = exact ? '' : '~';
  return {
    hit: about + formatChance(hitChance),
    damage: amounts.length > 1 ? `${amounts[0]}–${amounts.at(-1)}` : (amounts[0] ?? null),
    defeat: about + formatChance(defeatChance),
  };
}
