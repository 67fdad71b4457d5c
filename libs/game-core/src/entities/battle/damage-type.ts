import { CLASSIC_DAMAGE_TYPES } from '../../rulesets/battle.js';

export interface DamageType {
  /** Its key in the `battle` ruleset. */
  readonly key: 'physical' | 'magical' | 'ranged';
  readonly description: string;
}

const typeOf = (key: DamageType['key']): DamageType =>
  Object.freeze({ key, description: CLASSIC_DAMAGE_TYPES[key].description });

export const DamageType = Object.freeze({
  PHYSICAL: typeOf('physical'),
  MAGICAL: typeOf('magical'),
  RANGED: typeOf('ranged'),
});
