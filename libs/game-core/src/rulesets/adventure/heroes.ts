import { PLAYER_RULES } from '../player.js';
import type { RulesDefinition } from '../../format/schema.js';
import type { TraitDefinition } from '../../format/traits.js';
import { HERO_STATS, MANA_RETURN } from '../heroes.js';
import { blow, CAN_BE_STUNNED, FIERCEST, WEAKEST } from './blows.js';

const { revivedHealth, revivedMana, manaLevel, damagePerMana } = PLAYER_RULES;

const SPARES_SLEEPERS = [{ test: "not has(target, 'asleep')", reason: 'Every enemy is asleep' }];

export const heroActions: RulesDefinition['actions'] = {
  attack: {
    icon: 'sword',
    description: 'A plain blow.',
    tags: ['aimed'],
    ...blow(1, 'physical'),
    after: [MANA_RETURN],
  },
  shieldBash: {
    icon: 'stun',
    description: 'A lighter blow that stuns.',
    tags: ['aimed'],
    cost: 10,
    cooldown: 2,
    ...blow(0.7, 'physical', { apply: 'stunned' }),
  },
  cleave: {
    icon: 'axe',
    description: 'One sweep at every enemy who is awake.',
    area: 'all',
    requires: SPARES_SLEEPERS,
    cost: 15,
    cooldown: 1,
    ...blow(0.7, 'physical'),
  },
  challenge: {
    icon: 'shout',
    description: 'Draws every enemy to you for two turns, behind a raised guard.',
    area: 'all',
    cost: 10,
    cooldown: 3,
    effects: [{ apply: 'taunted' }],
    after: [{ apply: 'guarding' }],
  },
  fireball: {
    icon: 'fire',
    description: 'Deals twice its cost, and never misses.',
    tags: ['aimed', 'spell'],
    cost: '18 + 3 * user.level',
    effects: [{ damage: `${damagePerMana} * cost`, type: 'magical' }],
  },
  heal: {
    icon: 'heal',
    description: "Restores an ally's health.",
    tags: ['spell'],
    target: 'ally',
    cost: '20 + 2 * user.level',
    cooldown: 1,
    effects: [{ heal: 'user.intelligence * 2 + 2d6' }],
  },
  revive: {
    icon: 'revive',
    description: `Brings a fallen ally back with ${revivedHealth} health, and from level ${manaLevel} with ${revivedMana} mana.`,
    tags: ['spell'],
    target: 'fallenAlly',
    cost: 50,
    uses: 1,
    effects: [
      { revive: revivedHealth },
      {
        if: `target.level >= ${manaLevel}`,
        then: [
          { if: `target.maxMana < ${revivedMana}`, set: { maxMana: revivedMana } },
          { mana: `${revivedMana} - target.mana` },
        ],
      },
    ],
  },
  venomBlade: {
    icon: 'poison',
    description: 'A lighter cut that adds two stacks of poison.',
    tags: ['aimed'],
    cost: 15,
    ...blow(0.6, 'physical', { apply: 'poisoned', stacks: 2 }),
  },
  backstab: {
    icon: 'dagger',
    description: 'A heavy blow. Always critical on the stunned or sleeping, or out of smoke.',
    tags: ['aimed'],
    cost: 20,
    cooldown: 2,
    hit: blow(1, 'physical').hit,
    effects: [
      {
        damage: 'user.attackPower * 1.5 + d6',
        critical:
          "has(target, 'stunned') or has(target, 'asleep') or has(user, 'hidden') or chance(user.critChance)",
      },
    ],
  },
  smokeBomb: {
    icon: 'smoke',
    description: 'Hides the whole party for two turns.',
    target: 'ally',
    area: 'all',
    cost: 20,
    cooldown: 4,
    effects: [{ apply: 'hidden' }],
  },
  shoot: { icon: 'arrow', description: 'A plain shot.', tags: ['aimed'], ...blow(1, 'ranged') },
  markPrey: {
    icon: 'target',
    description: 'A shot after which the target takes a third more damage for three turns.',
    tags: ['aimed'],
    cost: 10,
    cooldown: 2,
    ...blow(1, 'ranged', { apply: 'marked' }),
  },
  volley: {
    icon: 'arrows',
    description: 'Three quick arrows, each at a random enemy who is awake.',
    area: 'random',
    requires: SPARES_SLEEPERS,
    strikes: 3,
    cost: 20,
    cooldown: 1,
    ...blow(0.6, 'ranged'),
  },
  sleepDart: {
    icon: 'sleep',
    description: 'Puts an enemy to sleep for three turns, or until it is hurt.',
    tags: ['aimed'],
    cost: 15,
    cooldown: 3,
    hit: 'chance(user.accuracy - target.evasion)',
    effects: [{ apply: 'asleep', duration: 3 }],
  },
};

const survive: TraitDefinition['tactics'] = [
  { use: 'drinkPotion', if: 'user.health < user.maxHealth * 0.35' },
];

/** The aggressive style pays only against something that will take a long time to fall. */
const charge = {
  use: 'charge',
  if: "user.health > user.maxHealth * 0.8 and target.health > user.attackPower * 22 and not has(target, 'asleep')",
};

export const heroClasses: RulesDefinition['classes'] = {
  warrior: {
    icon: 'warrior',
    description: 'Stands in front, stuns, and sweeps crowds.',
    stats: HERO_STATS.warrior,
    actions: [
      'attack',
      'shieldBash',
      { action: 'cleave', level: 3 },
      { action: 'challenge', level: 5 },
    ],
    style: 'balanced',
    tactics: [
      ...survive,
      { use: 'challenge', if: "user.health > user.maxHealth * 0.6 and not has(user, 'guarding')" },
      { use: 'brace', if: 'user.health < user.maxHealth * 0.3' },
      { use: 'cleave', if: 'target.health < user.attackPower * 3' },
      { use: 'shieldBash', if: CAN_BE_STUNNED, pick: FIERCEST },
      { use: 'attack', pick: WEAKEST },
    ],
  },
  mage: {
    icon: 'mage',
    description: 'Burns, heals and raises the fallen. A plain attack gives back 5 mana.',
    stats: HERO_STATS.mage,
    actions: ['attack', 'fireball', 'heal', { action: 'revive', level: 5 }],
    style: 'balanced',
    tactics: [
      { use: 'revive', pick: FIERCEST },
      { use: 'heal', if: 'target.health < target.maxHealth * 0.4', pick: '-target.health' },
      ...survive,
      { use: 'fireball', pick: WEAKEST },
      { use: 'drinkEther' },
      { use: 'regroup' },
      { use: 'attack', pick: WEAKEST },
    ],
  },
  rogue: {
    icon: 'rogue',
    description: 'Quick, with poison for the big and a knife for the helpless.',
    stats: { ...HERO_STATS.rogue, evasion: 0.1, critChance: 0.15 },
    actions: [
      'attack',
      'venomBlade',
      { action: 'backstab', level: 3 },
      { action: 'smokeBomb', level: 5 },
    ],
    style: 'balanced',
    tactics: [
      ...survive,
      { use: 'smokeBomb', if: 'target != user and target.health < target.maxHealth * 0.6' },
      { use: 'backstab', pick: WEAKEST },
      {
        use: 'venomBlade',
        if: "target.health > user.attackPower * 6 and stacks(target, 'poisoned') < 4 and not has(target, 'asleep')",
        pick: 'target.health',
      },
      { use: 'attack', pick: WEAKEST },
    ],
  },
  archer: {
    icon: 'archer',
    description: 'Marks the target for the party, and takes one enemy out of the fight.',
    stats: {
      maxHealth: '90 + 10 * (level - 1)',
      agility: '16 + 2 * (level - 1)',
      attackPower: 'agility + level * 2',
      accuracy: 0.95,
    },
    actions: [
      'shoot',
      'markPrey',
      { action: 'volley', level: 3 },
      { action: 'sleepDart', level: 4 },
    ],
    style: 'balanced',
    tactics: [
      ...survive,
      {
        use: 'sleepDart',
        if: 'target.health == target.maxHealth and target.maxHealth < user.maxHealth * 3 and target.attackPower > user.attackPower * 0.65',
        pick: FIERCEST,
      },
      {
        use: 'markPrey',
        if: "target.health > user.attackPower * 3 and not has(target, 'marked') and not has(target, 'asleep')",
        pick: WEAKEST,
      },
      charge,
      { use: 'volley' },
      { use: 'shoot', pick: WEAKEST },
    ],
  },
};
