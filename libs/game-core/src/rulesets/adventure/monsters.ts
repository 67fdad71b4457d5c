import type { RulesDefinition, StatsDefinition } from '../../format/schema.js';
import { blow, CAN_BE_STUNNED, WEAKEST } from './blows.js';

export const monsterActions: RulesDefinition['actions'] = {
  bite: { icon: 'claw', tags: ['aimed'], ...blow(1, 'physical') },
  dirtyKnife: {
    icon: 'poison',
    tags: ['aimed'],
    cooldown: 2,
    ...blow(0.7, 'physical', { apply: 'poisoned' }),
  },
  crush: {
    icon: 'stun',
    tags: ['aimed'],
    cooldown: 2,
    ...blow(1.3, 'physical', { if: 'chance(0.5)', apply: 'stunned' }),
  },
  hex: {
    icon: 'lightning',
    tags: ['aimed', 'spell'],
    effects: [{ damage: 'user.attackPower + 2d6', type: 'magical' }],
  },
  dragonfire: {
    icon: 'fire',
    area: 'all',
    cooldown: 2,
    requires: [{ test: 'game.round > 1', reason: 'The fire is still building' }],
    effects: [{ damage: 'user.attackPower * 0.5 + 3d6', type: 'magical' }],
  },
};

/** A monster with no mana, from its health, attack power and defense at level 1. Each grows by a fifth of that a level. */
export function monster(
  health: number,
  attackPower: number,
  defense: number,
  more: StatsDefinition = {},
): StatsDefinition {
  const grows = (first: number): string => `round(${first} * (0.8 + 0.2 * level))`;
  return {
    maxHealth: grows(health),
    maxMana: null,
    attackPower: grows(attackPower),
    defense: grows(defense),
    ...more,
  };
}

/** Monsters do not all turn on the weakest hero, which would be sound and no fun. */
export const ANYONE = 'd20';

export const monsterClasses: RulesDefinition['classes'] = {
  goblin: {
    icon: 'goblin',
    description: 'Weak, with a filthy knife.',
    stats: monster(55, 15, 3),
    actions: ['attack', 'dirtyKnife'],
    tactics: [
      { use: 'dirtyKnife', if: 'chance(0.3)', pick: ANYONE },
      { use: 'attack', pick: ANYONE },
    ],
  },
  wolf: {
    icon: 'wolf',
    description: 'Fast, and drawn to the wounded.',
    stats: monster(60, 15, 2, { agility: 18 }),
    actions: ['bite'],
    tactics: [{ use: 'bite', pick: 'd20 - 8 * target.health / target.maxHealth' }],
  },
  orc: {
    icon: 'orc',
    description: 'Hits hard, and can stun.',
    stats: monster(105, 24, 6, { agility: 6, accuracy: 0.8 }),
    actions: ['attack', 'crush'],
    tactics: [
      { use: 'crush', if: CAN_BE_STUNNED, pick: ANYONE },
      { use: 'attack', pick: ANYONE },
    ],
  },
  shaman: {
    icon: 'shaman',
    description: 'Hexes from behind, and heals its own.',
    stats: monster(70, 14, 2, { maxMana: 100, intelligence: '12 + 2 * level' }),
    takes: { magical: 0.7 },
    actions: ['hex', 'heal'],
    tactics: [
      { use: 'heal', if: 'target.health < target.maxHealth * 0.5', pick: '-target.health' },
      { use: 'hex', pick: ANYONE },
    ],
  },
  skeleton: {
    icon: 'skeleton',
    description: 'Arrows pass through it, and poison and sleep mean nothing to it.',
    stats: monster(70, 18, 5),
    takes: { ranged: 0.6 },
    immune: ['poisoned', 'asleep'],
    actions: ['attack'],
    tactics: [{ use: 'attack', pick: ANYONE }],
  },
  troll: {
    icon: 'troll',
    description: 'Heals every turn, unless magic has just singed it.',
    stats: monster(350, 34, 6, { agility: 5, accuracy: 0.8 }),
    actions: ['attack', 'crush'],
    triggers: {
      turnStart: [
        {
          if: "not has(user, 'singed') and user.health < user.maxHealth",
          heal: 'round(user.maxHealth * 0.05)',
        },
      ],
      damaged: [{ if: "is('magical')", apply: 'singed' }],
    },
    tactics: [
      { use: 'crush', pick: ANYONE },
      { use: 'attack', pick: ANYONE },
    ],
  },
  dragon: {
    icon: 'dragon',
    description: 'Breathes fire on everyone, shrugs off magic, and grows furious at half health.',
    stats: monster(790, 43, 8, { agility: 25 }),
    takes: { magical: 0.75 },
    immune: ['asleep'],
    actions: ['bite', 'dragonfire'],
    triggers: {
      damaged: [
        { if: "user.health < user.maxHealth / 2 and not has(user, 'furious')", apply: 'furious' },
      ],
    },
    tactics: [{ use: 'dragonfire' }, { use: 'bite', pick: ANYONE }],
  },
  knight: {
    icon: 'knight',
    description: 'A heavy sleeper in heavy armour.',
    stats: monster(110, 13, 9, { agility: 6 }),
    actions: ['attack'],
    tactics: [{ use: 'attack', pick: ANYONE }],
  },
  sentry: {
    icon: 'archer',
    description: 'Seldom sleeps, and knows every bird call.',
    stats: monster(55, 10, 2),
    actions: ['shoot'],
    tactics: [{ use: 'shoot', pick: ANYONE }],
  },
  dog: {
    icon: 'dog',
    description: 'Loyal, and the one thing that the knight fears.',
    stats: monster(40, 9, 2, { agility: 16 }),
    actions: ['bite'],
    tactics: [{ use: 'bite', pick: WEAKEST }],
  },
  prisoner: {
    icon: 'prisoner',
    description: 'Tied up, and no help in a fight.',
    stats: monster(40, 0, 0),
  },
};
