import type { EncounterDefinition, MemberDefinition } from '../../format/encounters.js';
import type { RulesDefinition } from '../../format/schema.js';
import { campConditions, rescue } from '../adventure/rescue.js';
import { annalyn, dog, mira, rolf, wren } from './party.js';

/** Who plays a fight that is picked by itself: one party that the road may have by then. */
function teams(level: number, ...monsters: MemberDefinition[]): EncounterDefinition['teams'] {
  const company = [annalyn, dog, rolf, mira, wren].slice(
    0,
    level < 2 ? 2 : level < 4 ? 3 : level < 6 ? 4 : 5,
  );
  return { heroes: company.map((member) => member(level)), monsters };
}

const NIGHT = 10;

function camp(): EncounterDefinition {
  const classic = rescue(1, 11);
  const conditions = campConditions(NIGHT, 'allies');
  return {
    ...classic,
    name: 'The Camp',
    description: 'A knight and an archer hold Linnet. Sneak or strike, but do it before dawn.',
    difficulty: 'hard',
    teams: {
      heroes: [
        ...teams(4).heroes!,
        {
          id: 'prisoner',
          name: 'Linnet',
          class: 'prisoner',
          bystander: true,
          conditions: ['captive', 'asleep'],
        },
      ],
      monsters: classic.teams.monsters!,
    },
    conditions: {
      ...conditions,
      heeling: { ...conditions.heeling, name: 'In Hiding', icon: 'forest' },
      // The party brings no conditions of the camp's, so the one member who stays hands them out.
      captive: {
        ...conditions.captive,
        triggers: {
          ...conditions.captive!.triggers,
          battleStart: [
            {
              to: 'allies',
              if: 'target == annalyn',
              then: [{ apply: 'sneaking' }],
              else: [{ apply: 'heeling' }],
            },
          ],
        },
      },
    },
  };
}

export const encounters: RulesDefinition['encounters'] = {
  brambles: {
    name: 'The Brambles',
    description: "A goblin, with its head in Linnet's basket.",
    icon: 'forest',
    difficulty: 'easy',
    teams: teams(1, { class: 'goblin' }),
  },
  ford: {
    name: 'The Ford',
    description: 'Wolves go for whoever bleeds.',
    icon: 'forest',
    difficulty: 'easy',
    teams: teams(2, { class: 'wolf', count: 2, level: 2 }),
  },
  marsh: {
    name: 'The Marsh',
    description: 'Three goblins, and three dirty knives.',
    icon: 'cave',
    difficulty: 'fair',
    teams: teams(2, { class: 'goblin', count: 3, level: 2 }),
  },
  ridge: {
    name: 'The Ridge',
    description: 'One orc, who hits hard and can stun.',
    icon: 'orc',
    difficulty: 'fair',
    teams: teams(2, { class: 'orc', level: 5 }),
  },
  kennels: {
    name: 'The Kennels',
    description: 'The wolves keep coming until their master falls.',
    icon: 'forest',
    difficulty: 'fair',
    teams: teams(4, { class: 'houndmaster', level: 8 }, { class: 'wolf', level: 6 }),
  },
  camp: camp(),
  gate: {
    name: 'The Mine Road Gate',
    description: 'A shieldbearer covers the bowmen. Stun him, or go round him.',
    icon: 'knight',
    difficulty: 'fair',
    teams: teams(
      6,
      { class: 'shieldbearer', level: 8 },
      { class: 'sentry', name: 'Bowman', count: 3, level: 16 },
    ),
  },
  bridge: {
    name: 'The Toll Bridge',
    description: 'Its wounds close as you watch. Only magic keeps them open.',
    icon: 'bridge',
    difficulty: 'hard',
    teams: teams(6, { class: 'troll', level: 8 }),
  },
  barrow: {
    name: 'The Barrow',
    description: 'Arrows pass through them, and poison means nothing.',
    icon: 'crypt',
    difficulty: 'fair',
    teams: teams(8, { class: 'skeleton', count: 5, level: 11 }),
  },
  mine: {
    name: 'The Silver Mine',
    description: 'Two overseers, and a shaman who mends them.',
    icon: 'cave',
    difficulty: 'hard',
    teams: teams(
      8,
      { class: 'orc', name: 'Overseer', count: 2, level: 13 },
      { class: 'shaman', level: 13 },
    ),
  },
  counting: {
    name: 'The Counting Room',
    description:
      'Steward Corvin raises the dead from behind a shield. Bring him down, and the rest stop.',
    icon: 'crypt',
    difficulty: 'deadly',
    teams: teams(
      10,
      { class: 'shieldbearer', level: 15 },
      { id: 'corvin', name: 'Steward Corvin', class: 'steward', level: 16 },
    ),
    wins: { heroes: 'not alive(corvin)' },
  },
};
