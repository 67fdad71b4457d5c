import type { ActionDefinition } from '../format/actions.js';
import type { RulesDefinition } from '../format/definition.js';

export const CLASSIC_DAMAGE_TYPES = {
  physical: { description: 'brute force' },
  magical: { description: 'arcane energy' },
  ranged: { description: 'precision strike' },
};

/** `strikesAs` picks one of the damage types, so that every class can share the one `attack`. */
const attack: ActionDefinition = {
  icon: 'sword',
  target: 'anyone',
  effects: Object.keys(CLASSIC_DAMAGE_TYPES).map((type, i) => ({
    if: `user.strikesAs == ${i + 1}`,
    damage: 'user.attackPower',
    type,
  })),
};

export const battle: RulesDefinition = {
  format: 1,
  name: 'Battle',
  description: 'Whole numbers, no defence, and Mages who heal. The rules of the colon protocol.',
  turns: 'free',
  stats: { strength: 10, intelligence: 10, agility: 10, attackPower: 0, strikesAs: 1 },
  statLabels: {
    attackPower: { description: 'The damage of an attack.' },
    strikesAs: { show: 'hidden' },
  },
  damageTypes: CLASSIC_DAMAGE_TYPES,
  defaultDamageType: 'physical',
  classes: {
    warrior: { icon: 'warrior', stats: { attackPower: 'strength + level' }, actions: ['attack'] },
    mage: {
      icon: 'mage',
      stats: { maxMana: 50, attackPower: 'intelligence * 2', strikesAs: 2 },
      actions: ['attack', 'heal'],
    },
    archer: {
      icon: 'archer',
      stats: { attackPower: 'agility + level * 2', strikesAs: 3 },
      actions: ['attack'],
    },
  },
  actions: {
    attack,
    heal: {
      icon: 'heal',
      target: 'self',
      params: { amount: { whole: true, default: 10 } },
      effects: [{ heal: 'amount' }],
    },
  },
};
