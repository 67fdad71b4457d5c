export { Ability, Character, type CharacterEvents } from './character.js';
export { Mage, Rogue, Warrior } from './classes.js';
