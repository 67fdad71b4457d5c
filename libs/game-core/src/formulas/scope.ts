import type { Arithmetic } from '../model/numbers.js';
import { findCharacter } from '../state/roster.js';
import { Leaf, number, test, type CharacterTerm, type Term } from './terms.js';

/** The words that a part of the rules knows: the whole ruleset's, or one encounter's on top of them. */
export interface Vocabulary {
  readonly arithmetic: Arithmetic;
  readonly stats: ReadonlyMap<string, number>;
  /** The stats whose dice are rolled each time. */
  readonly rolledAgain: ReadonlySet<string>;
  readonly pools: ReadonlyMap<string, number>;
  readonly variables: ReadonlyMap<string, { readonly index: number; readonly isTest: boolean }>;
  readonly constantKeys: readonly string[];
  /** Null when its own formula has a mistake. */
  constant(key: string): number | null | undefined;
  /** The traits that go by each key or tag. */
  readonly traitsByWord: ReadonlyMap<string, readonly number[]>;
  /** Action keys, tags and damage types. */
  readonly kinds: ReadonlySet<string>;
  readonly members: ReadonlySet<string>;
  /** The keys of items and gear. */
  readonly wares: ReadonlySet<string>;
  /** Filled with those that `carried` counts. */
  readonly waresCounted: Set<string>;
  /** Filled with the stats and other names that any formula reads. */
  readonly namesRead: Set<string>;
  /** The keys and tags that `stacks` is asked about. */
  readonly stacksRead: Set<string>;
}

/** What a formula may see in one place. */
export interface Scope {
  /** The place, as a message names it: `a cost`. */
  readonly place: string;
  readonly names: ReadonlyMap<string, Term>;
  readonly chance: boolean;
  /** `own`: only the names given, and of the bearer its level and what it has. `game`: everything. */
  readonly sight: 'own' | 'game';
  /** Whether groups work although there is no `user` to name. */
  readonly groups?: boolean;
  /** Filled with each name and function that the formula uses. */
  readonly used?: Set<string>;
}

/** In `used`: it reads more than the levels, stats and traits of its `user` and `target`, such as their health. */
export const MOMENT = 'the moment';

/** The names that the engine supplies, each only where it has a meaning. */
export const ROLES = {
  user: { type: 'character', run: (frame) => frame.user, role: 'user' },
  target: { type: 'character', run: (frame) => frame.target, role: 'target' },
  source: { type: 'character', run: (frame) => frame.source },
  level: number((frame) => frame.user.level),
  amount: number((frame) => frame.amount, Leaf.amount),
  cost: number((frame) => frame.cost),
  takes: number((frame) => frame.takes, Leaf.takes),
  critical: test((frame) => frame.critical),
  expired: test((frame) => frame.expired),
} as const satisfies Record<string, Term>;

export type Role = keyof typeof ROLES;

export function scopeOf(
  place: string,
  roles: readonly Role[],
  options: Partial<Scope> = {},
): Scope {
  const names = new Map<string, Term>(roles.map((role) => [role, ROLES[role]]));
  return { place, names, chance: true, sight: 'game', ...options };
}

export function withNames(scope: Scope, names: Iterable<readonly [string, Term]>): Scope {
  return { ...scope, names: new Map([...scope.names, ...names]) };
}

export function withRoles(scope: Scope, ...roles: Role[]): Scope {
  return withNames(
    scope,
    roles.map((role) => [role, ROLES[role]]),
  );
}

/** A param, a `let` value or a bare stat: the number at `index` in the frame's values. */
export function valueAt(index: number): Term {
  return number((frame) => frame.values[index]!);
}

export function memberTerm(id: string): CharacterTerm {
  return {
    type: 'character',
    run: ({ scene }) => findCharacter(scene.state, id) ?? scene.ruleset.nobody,
  };
}
