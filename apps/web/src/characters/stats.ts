import type { StatView } from '@turnwright/game-core';
import { ownPools, say } from '@turnwright/protocols/internal/wording';
import type { Preview } from '../host/host.js';

/** A character's stats, led by the maximums that a view gives apart. */
export function allStatsOf({ maxHealth, maxMana, pools, stats }: Preview): StatView[] {
  const plain = (key: string, name: string, value: number): StatView => ({
    key,
    name,
    value,
    description: null,
    show: 'number',
  });
  return [
    plain('maxHealth', say('hero-health'), maxHealth),
    ...(maxMana === null ? [] : [plain('maxMana', say('hero-mana'), maxMana)]),
    ...ownPools({ pools }).map(({ key, name, max }) => plain(key, name, max)),
    ...stats,
  ];
}
