export { Ability, type AbilityJson } from './ability.js';
export { Character, type CharacterEvents, type CharacterJson } from './character.js';
export { Mage, Rogue, Warrior } from './classes.js';
export type { StatGrowth, Stats, Stat, STATS } from './stats.js';
