// The terminal's short labels, which the full screen and plain lines share.
import type { CharacterView, ConditionView, PoolView } from '@turnwright/game-core';
import {
  describeSource,
  formatList,
  formatPool,
  say,
} from '@turnwright/protocols/internal/wording';

export const withNotes = (name: string, notes: readonly string[]): string =>
  notes.length > 0 ? `${name} (${formatList(notes)})` : name;

/** Where a character has several copies of a condition, each says whose it is. */
export function conditionLabel(
  condition: ConditionView,
  bearer: CharacterView,
  everyone: readonly CharacterView[],
): string {
  const { key, name, stacks, turns } = condition;
  const isOneOfMany = bearer.conditions.some((other) => other !== condition && other.key === key);
  const source = isOneOfMany && describeSource(condition, everyone);
  return [name, stacks > 1 && `×${stacks}`, turns !== null && `(${turns})`, source]
    .filter(Boolean)
    .join(' ');
}

export const poolLabel = (pool: PoolView): string => `${pool.name} ${formatPool(pool)}`;

export const withLevels = (members: readonly { name: string; level: number }[]): string =>
  formatList(members.map((member) => say('with-level', member)));
