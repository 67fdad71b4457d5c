import type { CharacterView } from '@turnwright/game-core';

/** Stats that only make the classic rulesets work, and that the classic rules do not speak of. */
const WORKINGS = ['strikesAs', 'manaReturn'];

export function classicSheet(character: CharacterView): CharacterView {
  return { ...character, stats: character.stats.filter(({ key }) => !WORKINGS.includes(key)) };
}
