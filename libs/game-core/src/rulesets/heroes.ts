import type { RulesDefinition } from '../format/definition.js';

const grows = (first: number, gain: number): string => `${first} + ${gain} * (level - 1)`;

export const heroes: RulesDefinition = {
  format: 1,
  name: 'Heroes',
  description:
    'Warriors, Mages and Rogues who learn abilities and level up. The rules of the pipe protocol.',
  turns: 'free',
  arithmetic: 'binary',
  stats: {
    maxHealth: grows(100, 10),
    maxMana: grows(50, 5),
    strength: grows(10, 1),
    intelligence: grows(10, 1),
    agility: grows(10, 1),
    defense: grows(5, 1),
    attackPower: 'strength',
    manaReturn: 0,
  },
  statLabels: {
    defense: { description: 'Half of it is taken from each hit.' },
    attackPower: { description: 'The damage of a plain attack, before defense.' },
    manaReturn: { description: 'The mana that a plain attack gives back.', show: 'hidden' },
  },
  damage: [{ armour: 'max(amount - target.defense * 0.5, 1)' }],
  classes: {
    warrior: {
      icon: 'warrior',
      stats: {
        maxHealth: grows(150, 20),
        maxMana: grows(30, 5),
        strength: grows(15, 3),
        intelligence: grows(5, 1),
        defense: grows(8, 1),
        attackPower: 'strength * 1.2',
      },
      actions: ['attack'],
    },
    mage: {
      icon: 'mage',
      stats: {
        maxHealth: grows(80, 10),
        maxMana: grows(150, 20),
        strength: grows(5, 1),
        intelligence: grows(20, 3),
        defense: grows(3, 1),
        attackPower: 'intelligence * 0.4',
        manaReturn: 5,
      },
      actions: ['attack'],
    },
    rogue: {
      icon: 'rogue',
      stats: {
        maxMana: grows(60, 5),
        strength: grows(12, 1),
        intelligence: grows(8, 1),
        agility: grows(18, 3),
        defense: grows(4, 1),
        attackPower: 'strength * 0.5 + agility * 0.7',
      },
      actions: ['attack'],
    },
  },
  actions: {
    attack: {
      icon: 'sword',
      target: 'anyone',
      effects: [{ damage: 'user.attackPower' }],
      after: [{ if: 'user.manaReturn > 0', mana: 'user.manaReturn' }],
    },
    ability: {
      icon: 'spell',
      description: 'Learned under a name, with a mana cost and damage of its own.',
      target: 'anyone',
      params: { cost: { whole: true }, damage: {} },
      cost: 'cost',
      effects: [{ damage: 'damage + user.intelligence * 0.5' }],
    },
  },
};
