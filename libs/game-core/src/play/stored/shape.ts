import * as z from 'zod/mini';
import {
  NONE,
  OFF_FIELD,
  type AbsentSource,
  type Bag,
  type CharacterState,
  type Derived,
  type GameState,
  type Held,
  type Keys,
  type Piece,
} from '../../state/state.js';
import { count, storedRandom, type Checks } from './reader.js';

// The shape of a stored game, whatever its rules.

const place = z.int().check(z.minimum(NONE));
const numbers = z.array(z.number());
const pools = z.array(z.number().check(z.minimum(0)));
const words = z.array(z.string());
const spent = z.array(z.object({ id: z.string(), cooldown: count, uses: count }));
const lacks = z.optional(z.array(z.nullable(z.number())));

const held = z.object({
  trait: count,
  stacks: count.check(z.minimum(1)),
  turns: z.nullable(count),
  source: z.int(),
  author: z.optional(count),
  granted: z.optional(count),
  lacks,
} satisfies Checks<Held>);

const absentSource = z.object({
  class: count,
  level: count,
  stats: numbers,
  pools,
} satisfies Checks<AbsentSource>);

const piece = z.object({
  gear: count,
  lacks,
  wearer: z.optional(z.string()),
  spent: z.optional(spent),
} satisfies Checks<Piece>);

const bag = z.object({
  items: z.array(z.object({ item: count, count: count.check(z.minimum(1)) })),
  gear: z.array(piece),
} satisfies Checks<Bag>);

const character = z.object({
  id: z.string(),
  name: z.string(),
  origin: count,
  firstOrigin: z.optional(count),
  team: place,
  bystander: z.boolean(),
  level: count,
  health: z.number().check(z.minimum(0)),
  fallen: z.boolean(),
  joinsRound: count,
  own: z.array(z.object({ stat: count, value: z.nullish(z.number()), change: z.number() })),
  held: z.array(held),
  learned: z.array(z.object({ action: count, name: z.string(), params: numbers })),
  spent,
  pools,
  offField: z.optional(z.enum(OFF_FIELD)),
  nextTurn: z.optional(z.number()),
  summoned: z.optional(z.literal(true)),
  leftAPlace: z.optional(z.literal(true)),
  turnsLeft: z.optional(count),
  summoner: z.optional(count),
  experience: z.optional(z.number().check(z.minimum(0))),
  statSeed: z.optional(count),
  absentSources: z.optional(z.array(absentSource)),
  // Kept only to tell a maximum that the rules have lowered from health that was never possible.
  stats: z._default(numbers, []),
} satisfies Checks<Omit<CharacterState, Exclude<keyof Derived, 'stats'> | 'index'>>);

const keys = z.object({
  stats: words,
  pools: words,
  variables: words,
  traits: z.record(z.string(), z.string()),
  origins: z.record(z.string(), words),
  actions: z.record(z.string(), words),
} satisfies Checks<Keys>);

const oneMove = z.object({ action: z.nullable(z.string()), target: place, values: numbers });
const move = z.extend(oneMove, { earlier: z.optional(z.array(oneMove)), left: z.optional(count) });

export const storedState = z.object({
  format: z.literal(
    2,
    'this release reads up to format 2. Upgrade Turnwright to open a newer game',
  ),
  layout: z.string(),
  keys,
  encounter: z.nullable(z.string()),
  seed: z.optional(z.string()),
  teams: words,
  conceded: words,
  characters: z.array(character),
  random: storedRandom,
  round: count,
  order: z.array(count),
  place: count,
  current: place,
  outcome: z.nullable(z.object({ winner: z.nullable(z.string()), fled: z.optional(words) })),
  pools: z.optional(z.array(pools)),
  purses: z.optional(
    z.array(
      z.object({
        team: count,
        pool: count,
        mark: z.string(),
        left: z.number().check(z.minimum(0)),
      }),
    ),
  ),
  bags: z.optional(z.array(bag)),
  variables: z.optional(numbers),
  turnActions: z.optional(count),
  pending: z.optional(z.array(z.nullable(move))),
  phase: z.optional(z.enum(['playing', 'over'])),
  replacing: z.optional(z.literal(true)),
  time: z.optional(z.number().check(z.minimum(0))),
  picks: z.optional(z.array(count)),
  happened: z.optional(words),
  trapped: z.optional(count),
} satisfies Checks<GameState>);

export type StoredState = z.infer<typeof storedState>;
export type StoredCharacter = z.infer<typeof character>;
