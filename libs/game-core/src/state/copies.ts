import type { Random } from './random.js';
import { NONE, type CharacterState, type Complete, type GameState, type Held } from './state.js';

// New states, and copies of them. Each is spelled out, since one fixed shape is many times faster
// than a spread or structuredClone.

export function emptyState(
  { layout, keys }: Pick<GameState, 'layout' | 'keys'>,
  encounter: string | null,
  random: Random,
): Complete<GameState> {
  return {
    format: 2,
    layout,
    keys,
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
    bags: undefined,
    variables: undefined,
    turnActions: undefined,
    pending: undefined,
    phase: undefined,
    replacing: undefined,
    time: undefined,
    picks: undefined,
    happened: undefined,
    trapped: undefined,
  };
}

type Identity = Pick<CharacterState, 'index' | 'id' | 'name' | 'origin' | 'team' | 'bystander'>;

/** A character with no stats yet. */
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
    fallen: false,
    joinsRound: 0,
    own: [],
    held: [],
    learned: [],
    spent: [],
    pools: [],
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
  moved.nextTurn = moved.leftAPlace = undefined;
  if (moved.offField !== 'later') moved.offField = undefined;
  const movedSource = ({ source }: Held): number => (source < NONE ? source : sourceOf(source));
  if (character.held.some((held) => held.author !== undefined || movedSource(held) !== held.source))
    moved.held = character.held.map((held) => {
      const { trait, stacks, turns, lacks, granted } = held;
      const source = movedSource(held);
      return lacks || granted ? { ...held, source } : { trait, stacks, turns, source };
    });
  return moved;
}

function cloneCharacter(character: CharacterState): Complete<CharacterState> {
  return {
    index: character.index,
    id: character.id,
    name: character.name,
    origin: character.origin,
    firstOrigin: character.firstOrigin,
    team: character.team,
    bystander: character.bystander,
    level: character.level,
    health: character.health,
    fallen: character.fallen,
    joinsRound: character.joinsRound,
    own: character.own,
    held: character.held,
    learned: character.learned.length === 0 ? character.learned : character.learned.slice(),
    spent: character.spent,
    statSeed: character.statSeed,
    pools: character.pools,
    offField: character.offField,
    leftAPlace: character.leftAPlace,
    nextTurn: character.nextTurn,
    summoned: character.summoned,
    turnsLeft: character.turnsLeft,
    summoner: character.summoner,
    experience: character.experience,
    absentSources: character.absentSources,
    hasMana: character.hasMana,
    stats: character.stats,
    actions: character.actions,
    hooks: character.hooks,
  };
}

export function cloneState(state: GameState): Complete<GameState> {
  const { random } = state;
  // Not `map`, whose arrays change kind once V8 optimises it, and slow every later read.
  const characters = state.characters.slice();
  for (let i = 0; i < characters.length; i++) characters[i] = cloneCharacter(characters[i]!);
  return {
    format: 2,
    layout: state.layout,
    keys: state.keys,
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
    bags: state.bags,
    variables: state.variables,
    turnActions: state.turnActions,
    pending: state.pending,
    phase: state.phase,
    replacing: state.replacing,
    time: state.time,
    picks: state.picks,
    happened: state.happened,
    trapped: state.trapped,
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
    if (copy.pools !== from.pools) copy.pools = from.pools;
    if (copy.spent !== from.spent) copy.spent = from.spent;
    const isSame = copy.held === from.held && copy.stats === from.stats && copy.own === from.own;
    const hasMoved = copy.offField !== from.offField || copy.nextTurn !== from.nextTurn;
    if (!isSame || hasMoved || copy.fallen !== from.fallen || copy.joinsRound !== from.joinsRound)
      characters[i] = cloneCharacter(from);
  }
  clone.pools = original.pools;
  clone.bags = original.bags;
  clone.variables = original.variables;
  clone.pending = original.pending;
  clone.current = original.current;
  clone.replacing = original.replacing;
  clone.phase = original.phase;
  clone.outcome = original.outcome;
}
