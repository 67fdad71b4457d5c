export {
  Archer,
  Character,
  Mage,
  Warrior,
  type Attackable,
  type CharacterJson,
  type Healable,
  type Fighter,
} from './characters.js';
export { DamageType } from './damage-type.js';
