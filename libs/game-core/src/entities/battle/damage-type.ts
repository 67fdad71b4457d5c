import { battle } from '../../rulesets/from-yaml.js';

/** A kind of damage, and how a line words it. */
export interface DamageType {
  /** Its key in the `battle` ruleset. */
  readonly key: 'physical' | 'magical' | 'ranged';
  readonly description: string;
}

const typeOf = (key: DamageType['key']): DamageType =>
  Object.freeze({ key, description: battle.damageTypes![key]!.description! });

/** A kind of damage, and how a line words it. */
export const DamageType = Object.freeze({
  PHYSICAL: typeOf('physical'),
  MAGICAL: typeOf('magical'),
  RANGED: typeOf('ranged'),
});
