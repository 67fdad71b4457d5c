import type { CharacterView } from '@turnwright/game-core';

/** Stats that only make the classic rulesets work, and that the classic rules do not speak of. */
const HIDDEN_STATS = ['strikesAs', 'manaReturn'];

export function classicSheet(character: CharacterView): CharacterView {
  return { ...character, stats: character.stats.filter(({ key }) => !HIDDEN_STATS.includes(key)) };
}
