import type { RulesDefinition } from '../../format/schema.js';
import { blow } from './blows.js';

// A switch takes the turn, so each one also does something that is worth a turn.
export const styleActions: RulesDefinition['actions'] = {
  charge: {
    icon: 'rage',
    description: 'A lighter blow, and a switch to the aggressive style.',
    tags: ['aimed', 'style'],
    ...blow(0.7, 'physical'),
    after: [{ style: 'aggressive' }],
  },
  brace: {
    icon: 'shield',
    description: 'Recover a fifth of your health, and switch to the defensive style.',
    tags: ['style'],
    target: 'self',
    cooldown: 3,
    effects: [{ heal: 'round(user.maxHealth * 0.2)' }, { style: 'defensive' }],
  },
  regroup: {
    icon: 'balance',
    description: 'Recover a fifth of your mana, and switch to the balanced style.',
    tags: ['style'],
    target: 'self',
    cooldown: 3,
    effects: [{ mana: 'round(user.maxMana * 0.2)' }, { style: 'balanced' }],
  },
};

const takes = (times: number): Record<string, number> => ({
  physical: times,
  magical: times,
  ranged: times,
});

export const styles: RulesDefinition['styles'] = {
  balanced: {
    icon: 'balance',
    description: 'No edge, and no opening.',
    actions: ['charge', 'brace', 'regroup'],
  },
  aggressive: {
    icon: 'rage',
    description: 'Deal 30% more damage, and take a fifth more.',
    multiply: { power: 1.3 },
    takes: takes(1.2),
    actions: ['brace', 'regroup'],
  },
  defensive: {
    icon: 'shield',
    description: 'Take 30% less damage, and deal a fifth less.',
    multiply: { power: 0.8 },
    takes: takes(0.7),
    actions: ['charge', 'regroup'],
  },
};
