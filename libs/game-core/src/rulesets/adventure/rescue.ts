import type { EffectDefinition } from '../../format/effects.js';
import type { EncounterDefinition, MemberDefinition } from '../../format/encounters.js';
import type { RulesDefinition } from '../../format/schema.js';

const ROUNDS_TO_DAWN = 16;

const sleeps = (who: string): string => `has(${who}, 'asleep')`;
const awake = (who: string): string => `not ${sleeps(who)}`;

/** Each of the bearer's turns, it may doze off or wake. */
function dozing(dozes: string, wakes: string): EffectDefinition[] {
  return [
    {
      if: sleeps('user'),
      then: [{ if: `chance(${wakes})`, remove: 'asleep' }],
      else: [{ if: `chance(${dozes})`, apply: 'asleep' }],
    },
  ];
}

const dawn: EffectDefinition[] = [{ apply: 'exposed' }];

/** `waiting` is who keeps still until then. */
const alarm = (night: number, waiting: string): EffectDefinition[] => [
  ...['knight', 'archer'].flatMap((to) => [
    { remove: 'asleep', to },
    { remove: 'unaware', to },
  ]),
  { remove: 'heeling', to: waiting },
  // The night goes on where the sneaking left off.
  {
    if: `game.round < ${night}`,
    then: [{ apply: 'night', duration: `${night} - game.round` }],
    else: dawn,
  },
];

/** `night` is the number of rounds until dawn. */
export const campConditions = (
  night: number,
  waiting: string,
): NonNullable<EncounterDefinition['conditions']> => ({
  night: {
    name: 'Cover of Night',
    icon: 'moon',
    description: 'It ends at dawn.',
    triggers: { ended: dawn },
  },
  exposed: { name: 'Exposed by the Dawn', icon: 'eye', description: 'The rescue has failed.' },
  sneaking: {
    icon: 'eye',
    description: 'The camp does not know that she is here. It ends at dawn.',
    duration: night,
    add: { speed: 100 },
    actions: ['fastAttack', 'spy', 'signalPrisoner', 'freePrisoner'],
    requires: [{ test: "is('stealth')", reason: 'Not while sneaking' }],
    triggers: { ended: [{ if: 'expired', then: dawn, else: alarm(night, waiting) }] },
  },
  heeling: {
    name: 'At Heel',
    icon: 'dog',
    description: 'Keeps still until the alarm.',
    skipsTurn: true,
  },
  unaware: {
    icon: 'camp',
    description: 'Dozes and wakes, and does not fight until the alarm.',
    skipsTurn: true,
    triggers: {
      turnStart: dozing('if(user == knight, 0.3, 0.04)', 'if(user == knight, 0.3, 0.12)'),
    },
  },
  captive: {
    icon: 'prisoner',
    description: 'Dozes and wakes.',
    triggers: { turnStart: dozing('0.45', '0.3') },
  },
  signalled: {
    icon: 'bird',
    description: 'Heard the bird call, and stays awake.',
    immune: ['asleep'],
  },
  informed: {
    icon: 'eye',
    description: 'Knows the guards. Each stack adds a fifth to her damage.',
    maxStacks: 3,
    multiply: { power: "1 + 0.2 * stacks(user, 'informed')" },
  },
  freed: { icon: 'key', description: 'Out of the ropes.' },
});

const stealth = { tags: ['stealth'], target: 'self' as const };

const actions: EncounterDefinition['actions'] = {
  fastAttack: {
    icon: 'dagger',
    description: 'Hit the knight hard before his armour is on. This raises the alarm.',
    tags: ['stealth'],
    requires: [
      { test: sleeps('knight'), reason: 'The knight is awake, and in his armour' },
      { test: 'target == knight', reason: 'Only the knight can be caught out of his armour' },
    ],
    effects: [{ damage: 'user.attackPower * 2 + 2d6', critical: true }],
    after: [{ remove: 'sneaking' }],
  },
  spy: {
    ...stealth,
    icon: 'eye',
    description: 'Gain a lasting edge for the fight. A guard who is awake may see you.',
    requires: [
      {
        test: ['knight', 'archer', 'prisoner'].map(awake).join(' or '),
        reason: 'Everyone sleeps, and sleepers give nothing away',
      },
    ],
    effects: [
      { apply: 'informed' },
      { if: `(${awake('knight')} or ${awake('archer')}) and chance(0.1)`, remove: 'sneaking' },
    ],
  },
  signalPrisoner: {
    ...stealth,
    icon: 'bird',
    description: 'A bird call, which keeps the prisoner awake from now on.',
    requires: [
      { test: sleeps('archer'), reason: 'The archer is awake, and knows bird calls' },
      { test: awake('prisoner'), reason: 'The prisoner is asleep, and would not hear' },
    ],
    effects: [{ apply: 'signalled', to: 'prisoner' }],
  },
  freePrisoner: {
    ...stealth,
    icon: 'key',
    description: 'Cut the ropes and slip away. This wins.',
    requires: [
      { test: sleeps('archer'), reason: 'The archer is awake' },
      {
        test: `alive(dog) or ${sleeps('knight')}`,
        reason: 'The knight is awake, and there is no dog to scare him',
      },
      {
        test: `alive(dog) or ${awake('prisoner')}`,
        reason: 'The prisoner is asleep, and would wake with a cry',
      },
    ],
    effects: [{ apply: 'freed', to: 'prisoner' }],
  },
};

const SNEAKING = "has(user, 'sneaking')";

const strategies: EncounterDefinition['strategies'] = {
  patient: [{ use: 'freePrisoner' }, { use: 'wait' }],
  cunning: [
    { use: 'freePrisoner' },
    { use: 'signalPrisoner', if: "not has(prisoner, 'signalled')" },
    { use: 'spy', if: `stacks(user, 'informed') < 3 and ${awake('archer')}` },
    { use: 'fastAttack', if: `game.round > 5 and (${awake('archer')} or game.round > 8)` },
    { use: 'spy', if: 'game.round > 8' },
    { use: 'wait', if: SNEAKING },
  ],
};

export function rescue(
  dogs: number,
  guardLevel: number,
): Pick<EncounterDefinition, 'icon' | 'teams' | 'actions' | 'conditions' | 'strategies' | 'wins'> {
  const guard = (id: string, kind: string): MemberDefinition => ({
    id,
    class: kind,
    level: guardLevel,
    conditions: ['unaware'],
  });
  return {
    icon: 'camp',
    teams: {
      heroes: [
        {
          id: 'annalyn',
          name: 'Annalyn',
          class: 'rogue',
          level: 5,
          gear: ['daggers', 'leathers', 'healingPotion'],
          conditions: ['sneaking'],
        },
        { id: 'dog', class: 'dog', level: 5, count: dogs, conditions: ['heeling'] },
        { id: 'prisoner', class: 'prisoner', bystander: true, conditions: ['captive', 'asleep'] },
      ],
      monsters: [guard('knight', 'knight'), guard('archer', 'sentry')],
    },
    actions,
    conditions: campConditions(ROUNDS_TO_DAWN, 'dog'),
    strategies,
    wins: {
      heroes: "has(prisoner, 'freed') or not (alive(knight) or alive(archer))",
      monsters: "not alive(annalyn) or has(annalyn, 'exposed')",
    },
  };
}

export const rescues: RulesDefinition['encounters'] = {
  rescue: {
    name: "Annalyn's Rescue",
    description: 'A knight and an archer hold her friend. Sneak or strike, but do it before dawn.',
    difficulty: 'hard',
    ...rescue(0, 6),
    expect: [
      { team: 'heroes', bot: 'cunning', winRate: [0.6, 0.8] },
      { team: 'heroes', bot: 'patient', winRate: [0.1, 0.4] },
    ],
  },
  'rescue-with-dog': {
    name: "Annalyn's Rescue, with Her Dog",
    description:
      'Free her friend before dawn. The knight fears the dog, but the archer seldom sleeps.',
    difficulty: 'fair',
    ...rescue(1, 8),
    expect: [
      { team: 'heroes', bot: 'cunning', winRate: [0.72, 0.92] },
      { team: 'heroes', bot: 'patient', winRate: [0.35, 0.52] },
    ],
  },
};
