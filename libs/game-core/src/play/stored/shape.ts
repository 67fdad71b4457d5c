import * as z from 'zod';
import {
  NONE,
  type AbsentSource,
  type CharacterState,
  type Derived,
  type GameState,
  type Held,
  type Keys,
  type Piece,
} from '../../state/state.js';
import { count, storedRandom, type Checks } from './reader.js';

// The shape of a stored game, whatever its rules.

const place = z.int().min(NONE);
const numbers = z.array(z.number());
const pools = z.array(z.number().min(0));
const words = z.array(z.string());
const spent = z.array(z.object({ id: z.string(), cooldown: count, uses: count }));
const lacks = z.array(z.number().nullable()).optional();

const held = z.object({
  trait: count,
  stacks: count.min(1),
  turns: count.nullable(),
  source: z.int(),
  author: count.optional(),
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
  wearer: z.string().optional(),
  spent: spent.optional(),
} satisfies Checks<Piece>);

const character = z.object({
  id: z.string(),
  name: z.string(),
  origin: count,
  team: place,
  bystander: z.boolean(),
  level: count,
  health: z.number().min(0),
  fallen: z.boolean(),
  joinsRound: count,
  own: z.array(z.object({ stat: count, value: z.number().nullish(), change: z.number() })),
  held: z.array(held),
  learned: z.array(z.object({ action: count, name: z.string(), params: numbers })),
  spent,
  pools,
  summoned: z.literal(true).optional(),
  experience: z.number().min(0).optional(),
  statSeed: count.optional(),
  absentSources: z.array(absentSource).optional(),
  // Kept only to tell a maximum that the rules have lowered from health that was never possible.
  stats: numbers.default([]),
} satisfies Checks<Omit<CharacterState, Exclude<keyof Derived, 'stats'> | 'index'>>);

const keys = z.object({
  stats: words,
  pools: words,
  variables: words,
  traits: z.record(z.string(), z.string()),
  origins: z.record(z.string(), words),
  actions: z.record(z.string(), words),
} satisfies Checks<Keys>);

const move = z.object({ action: z.string().nullable(), target: place, values: numbers });

export const storedState = z.object({
  format: z.literal(
    2,
    'this release reads up to format 2. Upgrade Turnwright to open a newer game',
  ),
  layout: z.string(),
  keys,
  encounter: z.string().nullable(),
  seed: z.string().optional(),
  teams: words,
  conceded: words,
  characters: z.array(character),
  random: storedRandom,
  round: count,
  order: z.array(count),
  place: count,
  current: place,
  outcome: z.object({ winner: z.string().nullable() }).nullable(),
  pools: z.array(pools).optional(),
  purses: z
    .array(z.object({ team: count, pool: count, mark: z.string(), left: z.number().min(0) }))
    .optional(),
  bag: z.array(piece),
  variables: numbers.optional(),
  turnActions: count.optional(),
  pending: z.array(move.nullable()).optional(),
} satisfies Checks<GameState>);

export type StoredState = z.infer<typeof storedState>;
export type StoredCharacter = z.infer<typeof character>;
