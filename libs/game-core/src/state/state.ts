import type { Random } from './random.js';

// Saved games and databases store these shapes, and the indexes in them follow the order in which
// the rules declare things. Changing either needs a new `format` and a step in play/restore.ts.
// An optional field is absent unless the rules use its mechanic, so adding one changes no stored game.

/** No character, or no team. */
export const NONE = -1;

/** A class, piece of gear, style or condition that a character has. */
export interface Held {
  readonly trait: number;
  readonly stacks: number;
  /** Null: until removed. */
  readonly turns: number | null;
  /** A character's index or, below `NONE`, one of the bearer's `absentSources`. */
  readonly source: number;
  /** Who gets the credit, where another's condition made the source apply this one. */
  readonly author?: number;
  /** For gear, as in a `Piece`. */
  readonly lacks?: Piece['lacks'];
}

/** One piece of gear that nobody wears. With only its `gear`, it is as new. */
export interface Piece {
  readonly gear: number;
  /** For health, mana and then each pool: how much of the room that it gives comes empty. Null: as new. */
  readonly lacks?: readonly (number | null)[];
  /** With `lacks`: the id of who wore it last. */
  readonly wearer?: string;
  /** Of the actions that it grants. */
  readonly spent?: readonly Spent[];
}

/** The numbers of a condition's source, who was left behind in an earlier fight. */
export interface AbsentSource {
  readonly class: number;
  readonly level: number;
  readonly stats: readonly number[];
  readonly mana: number;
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

/** Read-only lists are replaced and never edited, so that clones can share them. */
export interface CharacterState {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  /** Where its stat formulas come from: its class, or its entry in an encounter. */
  readonly origin: number;
  readonly team: number;
  readonly bystander: boolean;
  level: number;
  health: number;
  mana: number;
  /** Set once a defeat stands, after the triggers that could cancel it. */
  fallen: boolean;
  /** The first round in which it may act. */
  joinsRound: number;
  own: readonly OwnStat[];
  /** In trigger order: class, gear, style, conditions. */
  held: readonly Held[];
  /** Grows in place, since a script may add thousands. Clones share it only while it is empty. */
  learned: Learned[];
  spent: readonly Spent[];
  /** What its rolled stats come from. */
  statSeed?: number;
  /** By pool. Those that are shared are in the game's `pools`, unless it has no team. */
  pools?: readonly number[];
  summoned?: true;
  /** Toward its next level. Only a campaign gives any. */
  experience?: number;
  absentSources?: readonly AbsentSource[];
  // The rest follows from the fields above, and is kept so that reads are cheap.
  /** Whether it has mana at all. */
  hasMana: boolean;
  /** The declared stats, and then each pool's maximum. */
  stats: readonly number[];
  actions: readonly number[];
  hooks: number;
}

/** A move that was chosen, and is still to be played. */
export interface PendingMove {
  /** An action's id. Null waits. */
  readonly action: string | null;
  readonly target: number;
  readonly values: readonly number[];
  /** What went wrong when it was tried, so that it is lost and not played. Never stored. */
  readonly fault?: string;
}

export interface Outcome {
  /** Null for a draw. */
  readonly winner: string | null;
}

/** A whole game as plain JSON. Store it and pass it back, but read it through `view`. */
export interface GameState {
  readonly format: 1;
  /** What it was started with. A campaign's fight has none of its own. */
  seed?: string;
}

/** @internal */
export interface GameState {
  /** That of the rules whose indexes this state holds. */
  readonly layout: string;
  readonly encounter: string | null;
  teams: readonly string[];
  /** The teams that gave up while others fought on. */
  conceded: readonly string[];
  readonly characters: CharacterState[];
  random: Random;
  /** 0 until the fight starts, and always 0 under free turns. */
  round: number;
  order: readonly number[];
  /** How far into `order` the round has come. */
  place: number;
  /** Whose turn is under way. */
  current: number;
  outcome: Outcome | null;
  /** The shared pools, by team and then by pool. */
  pools?: readonly (readonly number[])[];
  purses?: readonly Purse[];
  /** The actions played so far in a turn that goes on. */
  turnActions?: number;
  /** By character, while a round's moves are being chosen. Each is a secret of its team. */
  pending?: readonly (PendingMove | null)[];
}

export function emptyState(
  { layout }: { readonly layout: string },
  encounter: string | null,
  random: Random,
): GameState {
  return {
    format: 1,
    layout,
    encounter,
    seed: undefined,
    teams: [],
    conceded: [],
    characters: [],
    random,
    round: 0,
    order: [],
    place: 0,
    current: NONE,
    outcome: null,
    pools: undefined,
    purses: undefined,
    turnActions: undefined,
    pending: undefined,
  };
}

type Identity = Pick<CharacterState, 'index' | 'id' | 'name' | 'origin' | 'team' | 'bystander'>;

/** A character with no stats yet. A spread here would make creating one ten times slower. */
export function blankCharacter(identity: Identity, level: number): CharacterState {
  return cloneCharacter({
    index: identity.index,
    id: identity.id,
    name: identity.name,
    origin: identity.origin,
    team: identity.team,
    bystander: identity.bystander,
    level,
    health: 0,
    mana: 0,
    fallen: false,
    joinsRound: 0,
    own: [],
    held: [],
    learned: [],
    spent: [],
    hasMana: false,
    stats: [],
    actions: [],
    hooks: 0,
  });
}

/** A copy for another game, in which the indexes of its conditions' sources are `sourceOf` theirs. */
export function moveCharacter(
  character: CharacterState,
  index: number,
  team: number,
  sourceOf: (old: number) => number,
): CharacterState {
  const moved: { -readonly [Key in keyof CharacterState]: CharacterState[Key] } =
    cloneCharacter(character);
  moved.index = index;
  moved.team = team;
  moved.joinsRound = 0;
  moved.spent = [];
  const movedSource = ({ source }: Held): number => (source < NONE ? source : sourceOf(source));
  if (character.held.some((held) => held.author !== undefined || movedSource(held) !== held.source))
    moved.held = character.held.map((held) => {
      const { trait, stacks, turns, lacks } = held;
      const source = movedSource(held);
      return lacks ? { trait, stacks, turns, source, lacks } : { trait, stacks, turns, source };
    });
  return moved;
}

// Spelled out, since one fixed shape is many times faster than a spread or structuredClone.
function cloneCharacter(character: CharacterState): CharacterState {
  return {
    index: character.index,
    id: character.id,
    name: character.name,
    origin: character.origin,
    team: character.team,
    bystander: character.bystander,
    level: character.level,
    health: character.health,
    mana: character.mana,
    fallen: character.fallen,
    joinsRound: character.joinsRound,
    own: character.own,
    held: character.held,
    learned: character.learned.length === 0 ? character.learned : character.learned.slice(),
    spent: character.spent,
    statSeed: character.statSeed,
    pools: character.pools,
    summoned: character.summoned,
    experience: character.experience,
    absentSources: character.absentSources,
    hasMana: character.hasMana,
    stats: character.stats,
    actions: character.actions,
    hooks: character.hooks,
  };
}

export function cloneState(state: GameState): GameState {
  const { random } = state;
  // Not `map`, whose arrays change kind once V8 optimises it, and slow every later read.
  const characters = state.characters.slice();
  for (let i = 0; i < characters.length; i++) characters[i] = cloneCharacter(characters[i]!);
  return {
    format: 1,
    layout: state.layout,
    encounter: state.encounter,
    seed: state.seed,
    teams: state.teams,
    conceded: state.conceded,
    characters,
    random: [random[0], random[1], random[2], random[3]],
    round: state.round,
    order: state.order,
    place: state.place,
    current: state.current,
    outcome: state.outcome,
    pools: state.pools,
    purses: state.purses,
    turnActions: state.turnActions,
    pending: state.pending,
  };
}

/** Undoes all that one action did to a clone, which is cheaper than cloning again. */
export function revertState(clone: GameState, original: GameState): void {
  const { characters } = clone;
  if (characters.length > original.characters.length)
    characters.length = original.characters.length;
  for (let i = 0; i < characters.length; i++) {
    const copy = characters[i]!;
    const from = original.characters[i]!;
    copy.health = from.health;
    copy.mana = from.mana;
    if (copy.spent !== from.spent) copy.spent = from.spent;
    const isSame =
      copy.held === from.held &&
      copy.stats === from.stats &&
      copy.own === from.own &&
      copy.pools === from.pools;
    if (!isSame || copy.fallen !== from.fallen || copy.joinsRound !== from.joinsRound)
      characters[i] = cloneCharacter(from);
  }
  clone.pools = original.pools;
  clone.pending = original.pending;
  clone.current = original.current;
  clone.outcome = original.outcome;
}
