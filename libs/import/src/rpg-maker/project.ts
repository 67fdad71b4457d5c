import * as z from 'zod/mini';

// The parts of MV's and MZ's data files that a fight needs. Plugins and editors leave keys out, so most have a default.

const number = (fallback = 0): z.ZodMiniType<number> => z._default(z.coerce.number(), fallback);
const flag = z._default(z.coerce.boolean(), false);
const text = z.pipe(
  z.optional(z.nullable(z.coerce.string())),
  z.transform((given) => given?.trim() ?? ''),
);
const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.output<Item>[]> =>
  z._default(z.array(item), []);

const entry = { name: text, note: text };
const trait = z.object({ code: number(), dataId: number(), value: number() });
const withTraits = { ...entry, traits: list(trait) };
const effect = z.object({ code: number(), dataId: number(), value1: number(), value2: number() });
const command = z.object({ code: number(), indent: number(), parameters: list(z.unknown()) });

const usable = {
  ...entry,
  iconIndex: number(),
  description: text,
  scope: number(),
  occasion: number(),
  speed: number(),
  successRate: number(100),
  repeats: number(1),
  tpGain: number(),
  hitType: number(),
  damage: z.object({
    type: number(),
    elementId: number(),
    formula: text,
    variance: number(),
    critical: flag,
  }),
  effects: list(effect),
};

const equipment = {
  ...withTraits,
  iconIndex: number(),
  description: text,
  etypeId: number(1),
  price: number(),
  params: list(number()),
};

const page = z.object({
  span: number(),
  list: list(command),
  conditions: z.object({
    turnEnding: flag,
    turnValid: flag,
    turnA: number(),
    turnB: number(),
    enemyValid: flag,
    enemyIndex: number(),
    enemyHp: number(),
    actorValid: flag,
    actorId: number(),
    actorHp: number(),
    switchValid: flag,
    switchId: number(),
  }),
});

const pattern = z.object({
  skillId: number(),
  rating: number(5),
  conditionType: number(),
  conditionParam1: number(),
  conditionParam2: number(),
});

/** By the name of its file. An entry's place in the file is its id. */
export const TABLES = {
  Actors: z.object({
    ...withTraits,
    profile: text,
    faceName: text,
    faceIndex: number(),
    classId: number(),
    initialLevel: number(1),
    maxLevel: number(99),
    equips: list(number()),
  }),
  Classes: z.object({
    ...withTraits,
    params: z.array(z.array(z.nullable(z.number()))).check(z.minLength(8)),
    learnings: list(z.object({ level: number(1), skillId: number() })),
  }),
  Skills: z.object({
    ...usable,
    stypeId: number(),
    mpCost: number(),
    tpCost: number(),
    requiredWtypeId1: number(),
    requiredWtypeId2: number(),
  }),
  Items: z.object({ ...usable, price: number(), consumable: flag }),
  Weapons: z.object({ ...equipment, wtypeId: number() }),
  Armors: z.object({ ...equipment, atypeId: number() }),
  Enemies: z.object({
    ...withTraits,
    params: z.array(number()).check(z.minLength(8)),
    battlerName: text,
    battlerHue: number(),
    exp: number(),
    gold: number(),
    dropItems: list(z.object({ kind: number(), dataId: number(), denominator: number(1) })),
    actions: list(pattern),
  }),
  Troops: z.object({
    ...entry,
    members: list(z.object({ enemyId: number(), hidden: flag })),
    pages: list(page),
  }),
  States: z.object({
    ...withTraits,
    iconIndex: number(),
    restriction: number(),
    autoRemovalTiming: number(),
    minTurns: number(1),
    maxTurns: number(1),
    removeAtBattleEnd: flag,
    removeByRestriction: flag,
    removeByDamage: flag,
    chanceByDamage: number(100),
  }),
  CommonEvents: z.object({ ...entry, list: list(command) }),
};

export const SYSTEM = z.object({
  gameTitle: text,
  locale: text,
  title1Name: text,
  battleback1Name: text,
  battleback2Name: text,
  optSideView: flag,
  currencyUnit: text,
  partyMembers: list(number()),
  optSlipDeath: flag,
  /** Only MZ has it. Above 0, time progresses. */
  battleSystem: z.optional(z.nullable(z.number())),
  elements: list(text),
  skillTypes: list(text),
  weaponTypes: list(text),
  armorTypes: list(text),
  equipTypes: list(text),
  switches: list(text),
  variables: list(text),
  terms: z.optional(z.object({ params: list(text), basic: list(text) })),
});

export type TableName = keyof typeof TABLES;
export type Row<Name extends TableName> = z.output<(typeof TABLES)[Name]> & { readonly id: number };
export type SourceTrait = z.output<typeof trait>;
export type SourceEffect = z.output<typeof effect>;
export type Command = z.output<typeof command>;
export type Page = z.output<typeof page>;
export type Pattern = z.output<typeof pattern>;
export type Usable = Row<'Skills'> | Row<'Items'>;

type Tables = { readonly [Name in TableName]: Map<number, Row<Name>> };

export const rowsOf = <Name extends TableName>(tables: Tables, name: Name): Row<Name>[] => [
  ...tables[name].values(),
];

export type Project = Tables & {
  readonly system: z.output<typeof SYSTEM>;
  /** The names of those that are switched on. Undefined where their list is missing or cannot be read. */
  readonly plugins: readonly string[] | undefined;
};

/** Always, or in battle. */
export const isUsableInFight = ({ occasion }: Usable): boolean => occasion <= 1;
