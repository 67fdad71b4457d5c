export { Archer, Character, Mage, Warrior, type Attackable, type Healable } from './characters.js';
export { DamageType } from './damage-type.js';
