import type { Random } from './random.js';

// Saved games and databases store these shapes. Their indexes point into the rules, and `keys` says
// what each stands for. The type checker asks for a new field in copies.ts and in play/stored.
// Make it optional, and absent unless the rules use its mechanic, so that it changes no stored game.

/** No character, or no team. */
export const NONE = -1;

/** Mana is the first pool of all rules. */
export const MANA = 0;

/** A shape in which no field may be left out, though an optional one may be undefined. */
export type Complete<Shape> = { [Key in keyof Required<Shape>]: Shape[Key] };

/** A class, talent, piece of gear, style or condition that a character has. */
export interface Held {
  readonly trait: number;
  readonly stacks: number;
  /** Null: until removed. */
  readonly turns: number | null;
  /** A character's index or, below `NONE`, one of the bearer's `absentSources`. */
  readonly source: number;
  /** Who gets the credit, where another's condition made the source apply this one. */
  readonly author?: number;
  /** For gear, and a class that it has become, as in a `Piece`. */
  readonly lacks?: Piece['lacks'];
  /** For a talent, whose `stacks` are its rank: the ranks that cost no points. */
  readonly granted?: number;
}

/** One piece of gear that nobody wears. With only its `gear`, it is as new. */
export interface Piece {
  readonly gear: number;
  /** For health and then each pool: how much of the room that it gives comes empty. Null: as new. */
  readonly lacks?: readonly (number | null)[];
  /** With `lacks`: the id of who wore it last. */
  readonly wearer?: string;
  /** Of the actions that it grants. */
  readonly spent?: readonly Spent[];
}

/** So many of one item, which is an action. */
export interface Stack {
  readonly item: number;
  readonly count: number;
}

/** What a team carries. */
export interface Bag {
  readonly items: readonly Stack[];
  readonly gear: readonly Piece[];
}

/** The numbers of a condition's source, who was left behind in an earlier fight. */
export interface AbsentSource {
  readonly class: number;
  readonly level: number;
  readonly stats: readonly number[];
  readonly pools: readonly number[];
}

/** What some members brought to their team's shared pool. */
export interface Purse {
  readonly team: number;
  readonly pool: number;
  /** Members who bring the same mark bring the same purse. */
  readonly mark: string;
  /** What the pool has had no room for yet. */
  readonly left: number;
}

/** What a character has in place of its class's stat (`value`), or on top of it (`change`). */
export interface OwnStat {
  readonly stat: number;
  readonly value?: number | null;
  readonly change: number;
}

export interface Learned {
  readonly action: number;
  readonly name: string;
  readonly params: readonly number[];
}

/** The record of an action that has a cooldown or limited uses. */
export interface Spent {
  readonly id: string;
  readonly cooldown: number;
  readonly uses: number;
}

/** What follows from a character's other fields, and is kept so that reads are cheap. */
export interface Derived {
  /** False where its `maxMana` is null. */
  hasMana: boolean;
  /** The declared stats, and then the maximum of each declared pool. */
  stats: readonly number[];
  actions: readonly number[];
  hooks: number;
}

/** Where someone is who is not on the field. `later` is still to arrive, and `gone` is a summon whose time is up. */
export const OFF_FIELD = ['reserve', 'later', 'fled', 'gone'] as const;
export type OffField = (typeof OFF_FIELD)[number];

/** Read-only lists are replaced and never edited, so that clones can share them. */
export interface CharacterState extends Derived {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  /** Where its stat formulas come from: its class, or its entry in an encounter. */
  origin: number;
  /** The one that it began with, while it has become another class. */
  firstOrigin?: number;
  readonly team: number;
  readonly bystander: boolean;
  level: number;
  health: number;
  /** Set once a defeat stands, after the triggers that could cancel it. */
  fallen: boolean;
  /** The first round in which it may act. */
  joinsRound: number;
  own: readonly OwnStat[];
  /** In trigger order: class, talents, gear, style, conditions. */
  held: readonly Held[];
  /** Grows in place, since a script may add thousands. Clones share it only while it is empty. */
  learned: Learned[];
  spent: readonly Spent[];
  /** What its rolled stats come from. */
  statSeed?: number;
  /** By pool. Those that are shared are in the game's `pools`, unless it has no team. */
  pools: readonly number[];
  offField?: OffField;
  /** Of one who has fled from the field, until a reserve takes its place. */
  leftAPlace?: true;
  /** On a timeline. Absent until it is worked out, and while it has no turns. */
  nextTurn?: number;
  summoned?: true;
  /** Of a summon with a `duration`. */
  turnsLeft?: number;
  /** Of a summon that ends with its summoner. */
  summoner?: number;
  /** Toward its next level. Only a campaign gives any. */
  experience?: number;
  absentSources?: readonly AbsentSource[];
}

/** A move that was chosen, and is still to be played. */
export interface PendingMove {
  /** An action's id. Null waits. */
  readonly action: string | null;
  readonly target: number;
  readonly values: readonly number[];
  /** What went wrong when it was tried, so that it is lost and not played. Never stored. */
  readonly fault?: string;
  /** With several moves in a round: those chosen before this one, and how many are still to be. */
  readonly earlier?: readonly Omit<PendingMove, 'earlier'>[];
  readonly left?: number;
}

/** All that one character has chosen, in order. */
export const movesIn = (move: PendingMove | null | undefined): readonly PendingMove[] =>
  move?.earlier?.length ? [...move.earlier, move] : move ? [move] : [];

/** How a fight ended. */
export interface Outcome {
  /** Null for a draw. */
  readonly winner: string | null;
  /** The teams that are out of it with members who got away. Absent with none. */
  readonly fled?: readonly string[];
}

/** What a state's indexes stand for, so that it can be restored under later rules. */
export interface Keys {
  readonly stats: readonly string[];
  readonly pools: readonly string[];
  readonly variables: readonly string[];
  // Of these, only those that the game has used.
  /** Its path in the rules, such as `gear.mail`. */
  readonly traits: Readonly<Record<number, string>>;
  /** Its class and, for a member with stats or actions of its own, its path. */
  readonly origins: Readonly<Record<number, readonly string[]>>;
  /** Its key, and then those of its params. */
  readonly actions: Readonly<Record<number, readonly string[]>>;
}

/** A whole game as plain JSON. Store it and pass it back, but read it through `view`. */
export interface GameState {
  readonly format: 2;
  /** What it was started with. A campaign's fight has none of its own. */
  seed?: string;
}

/** @internal */
export interface GameState {
  /** That of the rules whose indexes this state holds. */
  readonly layout: string;
  keys: Keys;
  readonly encounter: string | null;
  teams: readonly string[];
  /** The teams that gave up while others fought on. */
  conceded: readonly string[];
  readonly characters: CharacterState[];
  random: Random;
  /** 0 until the fight starts, and always 0 under free turns. */
  round: number;
  /** On a timeline, only whose turn is under way. */
  order: readonly number[];
  /** How far into `order` the round has come. On a timeline, how many turns it has had. */
  place: number;
  /** Whose turn is under way. */
  current: number;
  outcome: Outcome | null;
  /** The shared pools, by team and then by pool. */
  pools?: readonly (readonly number[])[];
  purses?: readonly Purse[];
  /** By team. */
  bags?: readonly Bag[];
  /** A test is 1 or 0. Absent while all are as the rules declare them. */
  variables?: readonly number[];
  /** The actions played so far in a turn that goes on, or the reserves sent in since the last. */
  turnActions?: number;
  /** By character, while a round's moves are being chosen. Each is a secret of its team. */
  pending?: readonly (PendingMove | null)[];
  /** Set where a round is broken off: `playing` the moves in `pending`, or `over` but for the next to begin. */
  phase?: 'playing' | 'over';
  /** Whether `current` has fallen or fled, and its team is to choose who takes its place. */
  replacing?: true;
  /** The reserves that teams have chosen. Each is a secret until every team has. */
  picks?: readonly number[];
  /** On a timeline. */
  time?: number;
  /** The keys of the encounter's events that run once, and have. */
  happened?: readonly string[];
  /** The team that cannot flee. */
  trapped?: number;
}
