// The terminal's short labels, which the full screen and plain lines share.
import type { CharacterView, ConditionView, PoolView } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import {
  describeSource,
  formatList,
  formatNumber,
  formatPool,
  nameOfKey,
  say,
} from '@turnwright/protocols/internal/wording';

/** Not `formatList`, whose "and" in some languages would read a price and a count as one sum. */
export const withNotes = (name: string, notes: readonly string[]): string =>
  notes.length > 0 ? `${name} (${notes.join(', ')})` : name;

/** A slot or a param in small letters: its translation, or else the key as the rules have it. */
export function keyLabel(key: string): string {
  const name = nameOfKey(key);
  return name === titleOf(key) ? key : name.toLowerCase();
}

/** Where a character has several copies of a condition, each says whose it is. */
export function conditionLabel(
  condition: ConditionView,
  bearer: CharacterView,
  everyone: readonly CharacterView[],
): string {
  const { key, name, stacks, turns } = condition;
  const isOneOfMany = bearer.conditions.some((other) => other !== condition && other.key === key);
  const source = isOneOfMany && describeSource(condition, everyone);
  return [
    name,
    stacks > 1 && `×${formatNumber(stacks)}`,
    turns !== null && `(${formatNumber(turns)})`,
    source,
  ]
    .filter(Boolean)
    .join(' ');
}

export const poolLabel = (pool: PoolView): string => `${pool.name} ${formatPool(pool)}`;

export const withLevels = (members: readonly { name: string; level: number }[]): string =>
  formatList(members.map((member) => say('with-level', member)));
