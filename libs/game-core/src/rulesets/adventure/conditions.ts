import type { RulesDefinition } from '../../format/schema.js';

export const conditions: RulesDefinition['conditions'] = {
  poisoned: {
    icon: 'poison',
    description: 'Takes damage for each stack as its turn begins. Armour does not help.',
    duration: 3,
    maxStacks: 5,
    triggers: {
      turnStart: [
        { damage: "stacks(user, 'poisoned') * (3 + source.level)", type: 'poison', from: 'source' },
      ],
    },
  },
  stunned: {
    icon: 'stun',
    description: 'Loses its next turn, and is then steady.',
    duration: 1,
    skipsTurn: true,
    immune: ['stunned'],
    triggers: { ended: [{ apply: 'steady' }] },
  },
  steady: { icon: 'balance', description: 'Cannot be stunned.', duration: 2, immune: ['stunned'] },
  asleep: {
    icon: 'sleep',
    description: 'Loses its turns, and cannot dodge. Any damage wakes it.',
    skipsTurn: true,
    triggers: { damaged: [{ remove: 'asleep' }] },
  },
  taunted: {
    icon: 'shout',
    description: 'Can aim only at its challenger, and hits a fifth less hard.',
    duration: 2,
    multiply: { power: 0.8 },
    requires: [
      {
        test: "not is('aimed') or target == source or not alive(source)",
        reason: 'Taunted: only the challenger will do',
      },
    ],
  },
  guarding: {
    icon: 'shield',
    description: 'Has three times the defense.',
    duration: 2,
    multiply: { defense: 3 },
  },
  hidden: {
    icon: 'smoke',
    description: 'Much harder to hit with a weapon.',
    duration: 2,
    add: { evasion: 0.4 },
  },
  marked: {
    icon: 'target',
    description: 'Takes a third more damage.',
    duration: 3,
    takes: { physical: 1.33, magical: 1.33, ranged: 1.33 },
  },
  singed: { icon: 'fire', description: 'Cannot regenerate.', duration: 1 },
  furious: { icon: 'rage', description: 'Hits a third harder.', multiply: { power: 1.33 } },
};
