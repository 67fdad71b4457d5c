import { formatPercent } from './format.js';
import { formatNumber, NOISE, say } from './language.js';

/** What is read of the `Odds` of `@turnwright/simulation`, which this package does not need otherwise. */
export interface ToldOdds {
  readonly exact: boolean;
  readonly hitChance: number;
  readonly defeatChance: number;
  readonly damage: readonly { readonly amount: number; readonly chance: number }[];
  readonly effects?: readonly ({
    readonly kind:
      | 'heals'
      | 'restores'
      | 'gains'
      | 'loses'
      | 'resists'
      | 'covered'
      | 'delays'
      | 'bags'
      | 'flees'
      | 'enters';
    readonly name: string;
  } & Readonly<Record<'chance' | 'least' | 'most', number>>)[];
}

/** Figures that were sampled start with `~`. */
export interface OddsText {
  readonly hit: string;
  /** The least and most that a hit deals, such as `4–9`. Null for a move that deals none. */
  readonly damage: string | null;
  readonly defeat: string;
}

const rangeOf = (rising: readonly number[]): string =>
  [...new Set([rising[0]!, rising.at(-1)!].map(formatNumber))].join('–');

/** A move's odds, in words. */
export function describeOdds(odds: ToldOdds): OddsText {
  const amounts = odds.damage.map(({ amount }) => amount);
  // A hit may deal nothing too, as behind a shield.
  const mayGlance = amounts.length > 1 && odds.damage[0]!.chance > 1 - odds.hitChance + NOISE;
  const hits = amounts.filter((amount) => amount > 0 || mayGlance);
  const about = odds.exact ? '' : '~';
  return {
    hit: about + formatPercent(odds.hitChance),
    damage: hits.length > 0 ? about + rangeOf(hits) : null,
    defeat: about + formatPercent(odds.defeatChance),
  };
}

/** What a move does besides damage, such as `Heals 20–30`, `Poisoned (90%)` or `Immune: Asleep`. */
export function describeEffects({
  exact,
  effects = [],
}: Pick<ToldOdds, 'exact' | 'effects'>): string[] {
  const about = exact ? '' : '~';
  return effects.map(({ kind, name, chance, least, most }) => {
    const range = about + rangeOf([least, most].map(Math.abs).sort((a, b) => a - b));
    const isNothing = least === 0 && most === 0;
    const odds =
      chance > 1 - NOISE ? '' : say('odds-unsure', { chance: about + formatPercent(chance) });
    const values = { name, range, odds };
    switch (kind) {
      case 'heals':
        return say(isNothing ? 'odds-heals-nothing' : 'odds-heals', values);
      case 'delays':
        return say(most > 0 ? 'odds-later' : 'odds-sooner', values);
      case 'flees':
        return say('odds-flees', values);
      case 'enters':
        return say('odds-enters', values);
      case 'bags':
      case 'restores':
        if (least < 0 && most > 0) return say('odds-changes', values);
        return `${name === 'mana' ? say('odds-mana') : name} ${least < 0 ? '−' : '+'}${range}${odds}`;
      case 'gains':
        return name + odds;
      case 'loses':
        return say('odds-ends', values);
      case 'covered':
        return say(isNothing ? 'odds-covers' : 'odds-covers-and-takes', values);
      case 'resists':
        return say('immune-to', values);
    }
  });
}

/** All that a move is likely to do, in sentences. */
export function describeForecast(odds: ToldOdds & { readonly mean: number }): string {
  const { hit, damage, defeat } = describeOdds(odds);
  const id = odds.defeatChance > 0 ? 'odds-lethal-blow' : 'odds-blow';
  const blow = damage === null ? [] : [say(id, { hit, damage, defeat, mean: odds.mean })];
  return [...blow, ...describeEffects(odds)].map((part) => `${part}.`).join(' ');
}
