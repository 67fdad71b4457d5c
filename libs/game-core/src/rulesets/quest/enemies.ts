import type { RulesDefinition } from '../../format/schema.js';
import { ANYONE, monster } from '../adventure/monsters.js';

export const enemyActions: RulesDefinition['actions'] = {
  whistle: {
    icon: 'wolf',
    description: 'Calls a wolf, three times a fight.',
    target: 'self',
    cooldown: 1,
    uses: 3,
    effects: [{ summon: 'wolf', level: 'user.level - 2' }],
  },
  raiseDead: {
    icon: 'skeleton',
    description: 'A skeleton climbs out of the floor.',
    tags: ['spell'],
    target: 'self',
    cooldown: 2,
    uses: 4,
    effects: [{ summon: 'skeleton', level: 'user.level - 2' }],
  },
  graveChill: {
    icon: 'ice',
    description: 'Cold for two enemies at once.',
    tags: ['spell'],
    area: 'all',
    maxTargets: 2,
    effects: [{ damage: 'user.attackPower * 0.7 + 2d6', type: 'magical' }],
  },
};

export const enemyClasses: RulesDefinition['classes'] = {
  shaman: { tags: ['leader'] },
  houndmaster: {
    tags: ['leader'],
    icon: 'orc',
    description: 'Whistles up wolves for as long as he stands.',
    stats: monster(150, 17, 4),
    actions: ['attack', 'whistle'],
    tactics: [{ use: 'whistle' }, { use: 'attack', pick: ANYONE }],
  },
  shieldbearer: {
    icon: 'shield',
    description:
      'Takes most blows that are aimed at an ally, unless stunned or asleep. Sweeps and volleys get past.',
    stats: monster(130, 14, 10, { agility: 6 }),
    covers: "not has(target, 'shieldbearer') and chance(0.7)",
    actions: ['attack'],
    tactics: [{ use: 'attack', pick: ANYONE }],
  },
  steward: {
    tags: ['leader'],
    icon: 'shaman',
    description: 'Raises the dead, and hides behind the living.',
    stats: monster(260, 30, 4, { agility: 14 }),
    immune: ['asleep'],
    actions: ['hex', 'graveChill', 'raiseDead'],
    tactics: [
      { use: 'raiseDead', if: 'count(allies) < 4' },
      { use: 'graveChill', weight: 2 },
      { use: 'hex', weight: 1, pick: ANYONE },
    ],
  },
};
