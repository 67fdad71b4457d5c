import type { ActionView, CharacterView } from '@turnwright/game-core';
import { formatPrice } from '@turnwright/session';
import { formatNumber } from '../ui/format.js';

/** What an action takes from its user, in words. Empty when it is free. */
export function priceOf({ cost, spends }: ActionView, { mana }: CharacterView): string[] {
  const paid = cost > 0 ? `${formatNumber(cost)} ${mana === null ? 'health' : 'mana'}` : '';
  return [paid, formatPrice(spends)].filter(Boolean);
}
