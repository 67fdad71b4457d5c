import type { ActionView, CharacterView, Price } from '@turnwright/game-core';
import type { EffectOdds, Odds } from '@turnwright/simulation';

/** Adding up chances leaves errors smaller than this. */
const NOISE = 1e-9;

/** A share from 0 to 1 as a percentage, never rounded to a certainty that is not one. */
export function formatPercent(share: number, decimals = 0): string {
  const write = (percent: number): string => `${percent.toFixed(decimals)}%`;
  const least = 10 ** -decimals;
  const text = write(Number((share * 100).toPrecision(12)));
  if (text === write(0) && share > NOISE) return `<${write(least)}`;
  if (text === write(100) && share < 1 - NOISE) return `>${write(100 - least)}`;
  return text;
}

/** Figures that were sampled start with `~`. */
export interface OddsText {
  readonly hit: string;
  /** The least and most that a hit deals, such as `4–9`. Null for a move that deals none. */
  readonly damage: string | null;
  readonly defeat: string;
}

const formatAmount = (amount: number): string =>
  amount.toLocaleString('en', { maximumFractionDigits: 2 });

/** A stat's value, as its rules want it shown. Leave out those whose `show` is `hidden`. */
export function formatStat({
  value,
  show,
}: {
  readonly value: number;
  readonly show?: string | null;
}): string {
  return show === 'percent' ? `${formatAmount(value * 100)}%` : formatAmount(value);
}

/** Empty for what is free. A pool's name may be a plural, which “1 Potions” would not suit. */
export function formatPrice(price: readonly Pick<Price, 'name' | 'amount'>[]): string {
  return price
    .filter(({ amount }) => amount > 0)
    .map(({ name, amount }) => (amount === 1 ? `${name} ×1` : `${formatAmount(amount)} ${name}`))
    .join(', ');
}

/** What an action takes from its user, in words. Empty when it is free. */
export function priceOf(
  { cost, spends }: Pick<ActionView, 'cost' | 'spends'>,
  { mana }: Pick<CharacterView, 'mana'>,
): string[] {
  const paid = cost > 0 ? `${formatAmount(cost)} ${mana === null ? 'health' : 'mana'}` : '';
  return [paid, formatPrice(spends)].filter(Boolean);
}

export function describeOdds(odds: Omit<Odds, 'target' | 'mean'>): OddsText {
  const amounts = odds.damage.map(({ amount }) => amount);
  // A hit may deal nothing too, as behind a shield.
  const mayGlance = amounts.length > 1 && odds.damage[0]!.chance > 1 - odds.hitChance + NOISE;
  const hits = amounts.filter((amount) => amount > 0 || mayGlance);
  const ends = new Set([...hits.slice(0, 1), ...hits.slice(-1)].map(formatAmount));
  const about = odds.exact ? '' : '~';
  return {
    hit: about + formatPercent(odds.hitChance),
    damage: ends.size > 0 ? about + [...ends].join('–') : null,
    defeat: about + formatPercent(odds.defeatChance),
  };
}

/** `chance` is empty for what is sure. */
function describeEffect(
  { kind, name, least, most }: EffectOdds,
  about: string,
  chance: string,
): string {
  const sizes = [least, most].map(Math.abs).sort((a, b) => a - b);
  const range = about + [...new Set(sizes.map(formatAmount))].join('–');
  const isNothing = least === 0 && most === 0;
  switch (kind) {
    case 'heals':
      return `Heals ${isNothing ? 'nothing' : range}${chance}`;
    case 'restores':
      if (least < 0 && most > 0) return `Changes ${name}${chance}`;
      return `${name === 'mana' ? 'Mana' : name} ${least < 0 ? '−' : '+'}${range}${chance}`;
    case 'gains':
      return name + chance;
    case 'loses':
      return `Ends ${name}${chance}`;
    case 'covered':
      return `${name} steps in${chance}${isNothing ? '' : `, and takes ${range}`}`;
    case 'resists':
      return `Immune: ${name}`;
  }
}

/** What a move does besides damage, such as `Heals 20–30`, `Poisoned (90%)` or `Immune: Asleep`. */
export function describeEffects({
  exact,
  effects = [],
}: Pick<Odds, 'exact' | 'effects'>): string[] {
  const about = exact ? '' : '~';
  return effects.map((effect) => {
    const isSure = effect.chance > 1 - NOISE;
    return describeEffect(
      effect,
      about,
      isSure ? '' : ` (${about}${formatPercent(effect.chance)})`,
    );
  });
}
