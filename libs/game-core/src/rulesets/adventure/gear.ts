import type { RulesDefinition } from '../../format/schema.js';

export const itemActions: RulesDefinition['actions'] = {
  drinkPotion: {
    icon: 'potion',
    description: 'Restores 40% of your health, and cures poison.',
    target: 'self',
    uses: 1,
    effects: [{ heal: 'round(user.maxHealth * 0.4)' }, { remove: 'poisoned' }],
  },
  drinkEther: {
    icon: 'potion',
    description: 'Restores half of your mana.',
    target: 'self',
    uses: 1,
    effects: [{ mana: 'round(user.maxMana * 0.5)' }],
  },
};

export const gear: RulesDefinition['gear'] = {
  swordAndShield: {
    name: 'Sword and Shield',
    slot: 'weapon',
    icon: 'sword',
    description: '+8 defense, but 5% less attack power.',
    add: { defense: 8 },
    multiply: { attackPower: 0.95 },
  },
  greataxe: {
    slot: 'weapon',
    icon: 'axe',
    description: '35% more attack power, but misses more often.',
    add: { accuracy: -0.1 },
    multiply: { attackPower: 1.35 },
  },
  daggers: {
    slot: 'weapon',
    icon: 'dagger',
    description: 'Many more critical hits and +5 speed, but 5% less attack power.',
    add: { critChance: 0.25, speed: 5 },
    multiply: { attackPower: 0.95 },
  },
  longbow: {
    slot: 'weapon',
    icon: 'bow',
    description: '15% more attack power, but -8 speed.',
    add: { speed: -8 },
    multiply: { attackPower: 1.15 },
  },
  emberStaff: {
    slot: 'weapon',
    icon: 'staff',
    description: '15% more damage of every kind, but -30 mana.',
    add: { maxMana: -30 },
    multiply: { power: 1.15 },
  },
  plate: {
    slot: 'armour',
    icon: 'armour',
    description: '+10 defense, but -10 speed, and magic hurts a tenth more.',
    add: { defense: 10, speed: -10 },
    takes: { magical: 1.1 },
  },
  leathers: {
    slot: 'armour',
    icon: 'leather',
    description: 'Dodges one more blow in ten, but -2 defense.',
    add: { evasion: 0.1, defense: -2 },
  },
  wardedRobe: {
    slot: 'armour',
    icon: 'robe',
    description: 'Magic hurts 30% less and +20 mana, but -3 defense.',
    add: { maxMana: 20, defense: -3 },
    takes: { magical: 0.7 },
  },
  healingPotion: {
    slot: 'pack',
    icon: 'potion',
    description: 'One draught of health.',
    actions: ['drinkPotion'],
  },
  ether: {
    slot: 'pack',
    icon: 'potion',
    description: 'One draught of mana.',
    actions: ['drinkEther'],
  },
};
