import type {
  CharacterChanges,
  CharacterView,
  ConditionView,
  GearView,
  PoolView,
  StatView,
} from '@turnwright/game-core';
import { formatList, formatOutOf, formatStat } from './format.js';
import { formatNumber, say } from './language.js';

export const namesOf = (things: readonly { readonly name: string }[]): string =>
  formatList(things.map(({ name }) => name));

export const shownStats = (stats: readonly StatView[]): StatView[] =>
  stats.filter(({ show }) => show !== 'hidden');

export const ownPools = ({ pools }: Pick<CharacterView, 'pools'>): PoolView[] =>
  pools.filter(({ shared }) => !shared);

/** The pools that these members of one team share. */
export const sharedPools = (members: readonly CharacterView[]): PoolView[] =>
  members[0]?.pools.filter(({ shared }) => shared) ?? [];

/** A team's maximum this high, such as a purse's, is a formality. */
const FORMAL_MAX = 99;

export const formatPool = ({ value, max, shared }: PoolView): string =>
  shared && max >= FORMAL_MAX ? formatNumber(value) : formatOutOf(value, max);

/** Who gave a character this condition, as `from Ada`. */
export function describeSource(
  { source }: ConditionView,
  everyone: readonly CharacterView[],
): string | undefined {
  const giver = everyone.find(({ id }) => id === source);
  return giver && say('given-by', giver);
}

export function describeDefences({
  immunities = [],
  resistances = [],
}: Pick<CharacterView, 'immunities' | 'resistances'>): string[] {
  return [
    ...immunities.map((condition) => say('immune-to', condition)),
    ...resistances.map(({ name, takes }) =>
      takes === null ? say('takes-varies', { name }) : say('takes-times', { name, takes }),
    ),
  ];
}

export function describeStatChange({
  name,
  show,
  before,
  after,
}: CharacterChanges['stats'][number]): Record<'name' | 'before' | 'after', string> {
  return {
    name,
    before: formatStat({ value: before, show }),
    after: formatStat({ value: after, show }),
  };
}

/** What a level or a piece of gear does to someone. Empty if it does nothing. */
export function describeChanges({ stats, actionsGained, actionsLost }: CharacterChanges): string[] {
  return [
    ...stats
      .map(describeStatChange)
      .map(({ name, before, after }) => `${name} ${before} → ${after}`),
    ...actionsGained.map(({ name }) => say('actions-gained', { names: name })),
    ...actionsLost.map(({ name }) => say('actions-lost', { names: name })),
  ];
}

/** What a hero has in the slot that a piece would take, if anything. */
export function describeSwap({ gear }: CharacterView, piece: GearView): string | undefined {
  const worn = gear.find(({ slot }) => slot === piece.slot);
  return worn && say(worn.key === piece.key ? 'gear-worn' : 'gear-replaces', worn);
}
