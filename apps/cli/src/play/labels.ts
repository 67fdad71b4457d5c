// The short words for things, which the full screen and plain lines share.
import type {
  ActionView,
  CharacterChanges,
  CharacterView,
  ConditionView,
  PoolView,
} from '@turnwright/game-core';
import { formatPrice, formatStat, priceOf } from '@turnwright/session';
import { figure } from './text.js';

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withNotes = (name: string, notes: readonly string[]): string =>
  notes.length > 0 ? `${name} (${notes.join(', ')})` : name;

/** Where a character has several copies of a condition, each says whose it is. */
export function conditionLabel(
  condition: ConditionView,
  bearer: CharacterView,
  everyone: readonly CharacterView[],
): string {
  const { key, name, stacks, turns, source } = condition;
  const isOneOfMany = bearer.conditions.some((other) => other !== condition && other.key === key);
  const applier = isOneOfMany ? everyone.find(({ id }) => id === source) : undefined;
  return [
    name,
    stacks > 1 && `×${stacks}`,
    turns !== null && `(${turns})`,
    applier && `from ${applier.name}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A team's pool is a store, such as gold, whose maximum says little. */
export const poolLabel = ({ name, value, max, shared }: PoolView): string =>
  `${name} ${figure(value)}${shared ? '' : `/${figure(max)}`}`;

/** The pools that these members of one team share. */
export const sharedPools = (members: readonly CharacterView[]): PoolView[] =>
  members[0]?.pools.filter(({ shared }) => shared) ?? [];

export const spendsOf = ({ spends }: Pick<ActionView, 'spends'>): string[] =>
  [formatPrice(spends)].filter(Boolean);

/** What an action costs, and how many uses it has left. */
export function costsOf(action: ActionView, user: CharacterView): string[] {
  return [
    ...priceOf(action, user),
    ...(action.usesLeft === null ? [] : [`${action.usesLeft} left`]),
  ];
}

/** How an action differs from most in when it is played. */
export function timingOf({ endsTurn, priority }: ActionView): string[] {
  if (!endsTurn) return ['keeps the turn'];
  return priority ? [priority > 0 ? 'goes early' : 'goes late'] : [];
}

export function changesIn({ stats, actionsGained, actionsLost }: CharacterChanges): string[] {
  return [
    ...stats.map(({ name, show, before, after }) => {
      const [from, to] = [before, after].map((value) => formatStat({ value, show }));
      return `${name} ${from} → ${to}`;
    }),
    ...actionsGained.map(({ name }) => `gains ${name}`),
    ...actionsLost.map(({ name }) => `loses ${name}`),
  ];
}
