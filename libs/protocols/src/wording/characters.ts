import type {
  CharacterChanges,
  CharacterView,
  ConditionView,
  GearChanges,
  GearView,
  TalentRank,
  WareView,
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

/** What would come off to make room for a piece, if anything. */
export function describeSwap({ takesOff }: GearChanges, piece: GearView): string | undefined {
  if (takesOff.length === 0) return undefined;
  return takesOff.some(({ key }) => key === piece.key)
    ? say('gear-worn')
    : say('gear-replaces', { name: namesOf(takesOff) });
}

/** The pieces of which any could make room for this one. Empty where there is no choice. */
export function rivalsOf({ gear }: CharacterView, piece: GearView): GearView[] {
  const sharing = gear.filter(({ slots }) => slots.some((slot) => piece.slots.includes(slot)));
  const kinds = [...new Map(sharing.map((one) => [one.key, one])).values()];
  return kinds.length > 1 && piece.slots.length === 1 ? kinds : [];
}

/** What a shop has left of a ware, and what the party has of it. */
export const countsOf = ({ stock, carried }: WareView): string[] => [
  ...(stock === null ? [] : [say('ware-stock', { stock })]),
  ...(carried > 0 ? [say('ware-carried', { carried })] : []),
];

/** Who may wear a ware. Empty for an item. */
export function describeWearers({ wearers }: WareView, party: readonly CharacterView[]): string {
  if (!wearers) return '';
  const able = party.filter(({ id }) => wearers.includes(id));
  return able.length > 0 ? say('ware-for', { names: namesOf(able) }) : say('ware-for-nobody');
}

export const describeRank = (talent: TalentRank): string[] =>
  talent.ranks > 1 ? [say('talent-rank', talent)] : [];

/** Whether a hero has points, and something to spend them on. */
export const canGrow = ({ talentTree = [] }: Pick<CharacterView, 'talentTree'>): boolean =>
  talentTree.some(({ refusal }) => !refusal);

/** Empty for one who is on the field. */
export const describePosition = ({ position }: Pick<CharacterView, 'position'>): string[] =>
  position === 'reserve' ? [say('in-reserve')] : position === 'fled' ? [say('has-fled')] : [];

/** Whether it still belongs on a board. Summons that have fallen or gone would soon crowd it. */
export const isListed = ({ alive, summoned, position }: CharacterView): boolean =>
  position !== 'gone' && (alive || !summoned);
