import { merge } from '../../format/merge.js';
import type { RulesDefinition } from '../../format/schema.js';
import { adventure } from '../adventure/index.js';
import { encounters } from './encounters.js';
import { enemyActions, enemyClasses } from './enemies.js';
import { gear, partyActions, partyClasses, pools } from './party.js';
import { road } from './road.js';

/** `adventure`, without its fights. */
const base = { ...adventure, encounters: {} };

const additions = {
  name: 'Quest',
  description: 'Annalyn follows a trail of spilt berries, and gathers friends on the way.',
  stats: { carries: 0 },
  statLabels: { carries: { show: 'hidden' } },
  pools,
  classes: { ...partyClasses, ...enemyClasses },
  actions: { ...partyActions, ...enemyActions },
  conditions: {
    poisoned: {
      description:
        "Each poisoner's dose does its own damage as the bearer's turn begins. Armour does not help.",
      copies: 'perSource',
      triggers: {
        turnStart: [
          {
            damage: "stacks(user, 'poisoned', source) * (3 + source.level)",
            type: 'poison',
            from: 'source',
          },
        ],
      },
    },
  },
  gear,
  encounters,
  campaigns: { quest: road },
} satisfies Partial<RulesDefinition>;

export const quest = merge(base, additions) as RulesDefinition;
