import type { RulesDefinition } from '../../format/schema.js';
import { CLASSIC_DAMAGE_TYPES } from '../battle.js';
import { ARMOUR_STEP, BASE_STAT_LABELS, BASE_STATS } from '../heroes.js';
import { conditions } from './conditions.js';
import { encounters } from './encounters.js';
import { gear, itemActions } from './gear.js';
import { heroActions, heroClasses } from './heroes.js';
import { monsterActions, monsterClasses } from './monsters.js';
import { rescues } from './rescue.js';
import { styleActions, styles } from './styles.js';

const resistance = { resistance: 'amount * takes' };
const whole = { round: 'max(round(amount), 1)' };

export const adventure: RulesDefinition = {
  format: 1,
  name: 'Adventure',
  description: 'Four heroes, a road full of monsters, and a friend to rescue before dawn.',
  stats: { ...BASE_STATS, speed: 'agility', power: 1, accuracy: 0.9, evasion: 0, critChance: 0.08 },
  statLabels: {
    ...BASE_STAT_LABELS,
    speed: { description: 'With a d20, it sets the order of each round.' },
    power: { description: 'Multiplies all damage dealt, but for poison.', show: 'percent' },
    accuracy: {
      description: "The chance that a weapon hits, less its target's evasion.",
      show: 'percent',
    },
    evasion: { description: "Taken from an attacker's accuracy.", show: 'percent' },
    critChance: {
      name: 'Critical Chance',
      description: 'That a weapon hits half as hard again.',
      show: 'percent',
    },
  },
  damage: [
    { power: 'amount * user.power' },
    { critical: 'if(critical, amount * 1.5, amount)' },
    ARMOUR_STEP,
    resistance,
    whole,
  ],
  damageTypes: {
    ...CLASSIC_DAMAGE_TYPES,
    poison: { description: 'creeping venom', damage: [resistance, whole] },
  },
  defaultDamageType: 'physical',
  withoutMana: 'payHealth',
  turns: { initiative: 'user.speed + d20', maxRounds: 40 },
  classes: { ...heroClasses, ...monsterClasses },
  actions: { ...heroActions, ...styleActions, ...itemActions, ...monsterActions },
  conditions,
  styles,
  gear,
  encounters: { ...encounters, ...rescues },
};
