import type { GameEvent } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import { figure } from './words.js';

/** Why a hit was what it was: its base, each damage step that changed it, and the total. */
export function explainDamage({ base, steps, amount }: GameEvent<'damaged'>): string[] {
  const lines = [`Base: ${figure(base)}`];
  let before = base;
  for (const { name, amount: after } of steps) {
    if (figure(after) !== figure(before)) {
      const change = `${after > before ? '+' : '-'}${figure(Math.abs(after - before))}`;
      lines.push(`${titleOf(name)}: ${change}, to ${figure(after)}`);
    }
    before = after;
  }
  return [...lines, `Total: ${figure(amount)}`];
}
