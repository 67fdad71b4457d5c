import type { CharacterView } from '@turnwright/game-core';
import type { ArenaActionFragment as Action } from '../generated/graphql.js';

/** A field of a form that fills in a command. With a number to start from, it takes numbers. */
export interface CommandField {
  readonly label: string;
  readonly start: string | number;
  readonly fractional?: boolean;
  /** The key of the stat that it sets. */
  readonly stat?: string;
}

export type Values = readonly (string | number)[];

/** A button on a character's card, and the command that it stands for. */
export interface Choice {
  readonly name: string;
  readonly icon: string | null;
  readonly cost?: number;
  /** It takes a target's name as its one value. */
  readonly aimed?: true;
  readonly fields?: readonly CommandField[];
  readonly command: (values: Values) => string;
}

/** How pointing is put into the words of one protocol. */
export interface Dialect {
  readonly ruleset: string;
  readonly name: string;
  readonly blurb: string;
  /** Whether a card shows only the attribute that its class uses. */
  readonly showsOneAttribute?: boolean;
  /** What no name may hold. */
  readonly separators: string;
  /** Each class, with what its command wants after the name. */
  readonly classes: Readonly<Record<string, readonly CommandField[]>>;
  readonly create: (kind: string, values: Values) => string;
  readonly choices: (name: string, actions: readonly Action[]) => Choice[];
  /** A script that brings in someone to fight with. */
  readonly opening: string;
}

const heroes: Dialect = {
  ruleset: 'heroes',
  name: 'Heroes',
  blurb:
    'Warriors, Mages and Rogues who learn abilities and gain levels. The log is the pipe protocol.',
  separators: '|',
  classes: { warrior: [], mage: [], rogue: [] },
  create: (kind, [name]) => `hero ${kind}|${name}`,
  choices: (name, actions) => [
    {
      name: 'Attack',
      icon: 'sword',
      aimed: true,
      command: ([target]) => `attack ${name}|${target}`,
    },
    ...actions
      .filter(({ key }) => key === 'ability')
      .map((ability, index): Choice => ({
        name: ability.name,
        icon: ability.icon,
        cost: ability.cost,
        aimed: true,
        command: ([target]) => `cast ${name}|${index}|${target}`,
      })),
    {
      name: 'Learn',
      icon: 'book',
      fields: [
        { label: 'Ability', start: 'Lightning' },
        { label: 'Mana cost', start: 20 },
        { label: 'Damage', start: 25, fractional: true },
      ],
      command: (values) => `learn ${[name, ...values].join('|')}`,
    },
    { name: 'Level up', icon: 'upgrade', command: () => `level ${name}` },
    { name: 'Status', icon: 'scroll', command: () => `status ${name}` },
  ],
  opening: 'hero warrior|Rolf\nhero mage|Mira\nlearn Mira|Fireball|30|45',
};

const VITALS: CommandField[] = [
  { label: 'Health', start: 100 },
  { label: 'Level', start: 5 },
];

const battle: Dialect = {
  ruleset: 'battle',
  showsOneAttribute: true,
  name: 'Battle',
  blurb: 'Whole numbers, no defence, and Mages who heal themselves. The log is the colon protocol.',
  separators: ':,',
  classes: {
    warrior: [...VITALS, { label: 'Strength', stat: 'strength', start: 15 }],
    mage: [
      ...VITALS,
      { label: 'Intelligence', stat: 'intelligence', start: 12 },
      { label: 'Mana', start: 50 },
    ],
    archer: [...VITALS, { label: 'Agility', stat: 'agility', start: 14 }],
  },
  create: (kind, values) => `CREATE_${kind.toUpperCase()}:${values.join(':')}`,
  choices: (name, actions) => [
    {
      name: 'Attack',
      icon: 'sword',
      aimed: true,
      command: ([target]) => `ATTACK:${name}:${target}`,
    },
    ...actions
      .filter(({ key }) => key === 'heal')
      .map(({ icon }): Choice => ({
        name: 'Heal',
        icon,
        fields: [{ label: 'Amount', start: 25 }],
        command: ([amount]) => `HEAL:${name}:${amount}`,
      })),
    { name: 'Status', icon: 'scroll', command: () => `STATUS:${name}` },
  ],
  opening: 'CREATE_WARRIOR:Rolf:120:5:18\nCREATE_MAGE:Mira:80:7:14:50',
};

/** In the battle rules each class has one attribute. The others hold defaults that nothing reads. */
export function withOwnAttribute(character: CharacterView): CharacterView {
  const isAskedOf = (fields: readonly CommandField[] = [], key: string): boolean =>
    fields.some(({ stat }) => stat === key);
  const stats = character.stats.filter(
    ({ key }) =>
      isAskedOf(battle.classes[character.class], key) ||
      !isAskedOf(Object.values(battle.classes).flat(), key),
  );
  return { ...character, stats };
}

export const DIALECTS: readonly Dialect[] = [heroes, battle];
