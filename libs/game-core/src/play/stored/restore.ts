import { isMapping } from '../../format/problems.js';
import { capPools, keeperOf, poolValue, setPool, startOf } from '../../mechanics/pools/pools.js';
import { MAX_HEALTH, MAX_MANA } from '../../mechanics/stats/stats.js';
import { recompute } from '../../mechanics/traits/holding.js';
import { displacedBy } from '../../mechanics/traits/traits.js';
import { followHappenings } from '../../mechanics/turns/happenings.js';
import { HOOKS } from '../../model/hooks.js';
import { actionByKey, keyInId, noteKeys } from '../../model/keys.js';
import type { Ruleset } from '../../model/ruleset.js';
import { Scene } from '../../model/scene.js';
import { blankCharacter, cloneState } from '../../state/copies.js';
import { hasStarted, isAlive, isFalling, isInReserve } from '../../state/presence.js';
import {
  MANA,
  movesIn,
  NONE,
  type CharacterState,
  type GameState,
  type PendingMove,
} from '../../state/state.js';
import { fromFormat1 } from './format-1.js';
import { MisfitError, StoredReader } from './reader.js';
import { NEW_POOL, Reindexer } from './reindex.js';
import { storedState, type StoredCharacter, type StoredState } from './shape.js';

const reader = new StoredReader('a game state');

const OTHER_TURNS = 'it does not fit the way that these rules take turns';

function checkTurns(ruleset: Ruleset, stored: StoredState): void {
  const { characters, encounter, order, current, pending } = stored;
  const { isFight, choosesFirst, wait } = ruleset.turns;
  const isCharacter = (index: number): boolean => index < characters.length;
  reader.demand(order.every(isCharacter) && isCharacter(current), 'order');
  const isRunning = isFight && hasStarted(stored) && stored.outcome === null;
  reader.demand(isRunning === (current !== NONE), 'current', OTHER_TURNS);
  reader.demand(!isFight || characters.every(({ team }) => team !== NONE), 'teams', OTHER_TURNS);
  const hasChoices = isRunning && choosesFirst;
  reader.demand(
    pending ? hasChoices : !hasChoices || stored.replacing === true,
    'pending',
    OTHER_TURNS,
  );
  const hasTime = stored.time !== undefined;
  reader.demand(!isRunning || stored.round === 0 || hasTime === !!wait, 'time', OTHER_TURNS);
  const team = characters[current]?.team;
  const hasReserve = characters.some(
    (one) => one.team === team && isInReserve(one) && isAlive(one),
  );
  reader.demand(!stored.replacing || hasReserve, 'replacing');
  reader.demand(stored.picks?.every(isCharacter) ?? true, 'picks');
  const fits = ({ action, target, values }: PendingMove): boolean =>
    isCharacter(target) &&
    (action === null ||
      actionByKey(ruleset, encounter, keyInId(action))?.params.length === values.length);
  pending?.forEach((move, i) =>
    reader.demand(isCharacter(i) && movesIn(move).every(fits), `pending.${i}`),
  );
}

/** The layout does not cover encounters. */
function checkEncounter({ encounters }: Ruleset, stored: StoredState, missing: Set<string>): void {
  const { encounter, teams, outcome } = stored;
  if (encounter === null) return;
  const now = encounters.get(encounter);
  if (!now) return void missing.add(`encounters.${encounter}`);
  // Under a new key, a team's `wins` would be won by nobody in the fight.
  if (outcome || now.wins.every(({ team }) => teams.includes(team))) return;
  for (const team of teams)
    if (!now.teams.some(({ key }) => key === team))
      missing.add(`encounters.${encounter}.teams.${team}`);
}

function isSound(ruleset: Ruleset, stored: StoredState, character: StoredCharacter): boolean {
  const { origin, team, own, held, learned, pools, absentSources = [] } = character;
  return (
    Math.max(origin, character.firstOrigin ?? 0) < ruleset.origins.length &&
    held[ruleset.everyone ? 1 : 0]?.trait === ruleset.origins[origin]!.class.index &&
    team < stored.teams.length &&
    pools.length === ruleset.pools.length &&
    own.every(({ stat }) => stat < ruleset.stats.length) &&
    held.every(
      ({ trait, source, author = source }) =>
        trait < ruleset.traits.length &&
        Math.max(source, author) < stored.characters.length &&
        source !== NONE &&
        source >= NONE - absentSources.length,
    ) &&
    absentSources.every(
      (absent) =>
        absent.class < ruleset.traitsByKey.class.size &&
        absent.stats.length === ruleset.stats.length &&
        absent.pools.length === ruleset.pools.length,
    ) &&
    learned.every(({ action, params }) => ruleset.actions[action]?.params.length === params.length)
  );
}

function checkIndexes(ruleset: Ruleset, stored: StoredState): void {
  const { characters, pools = [], purses = [], bags = [], variables } = stored;
  checkTurns(ruleset, stored);
  reader.demand(new Set(characters.map(({ id }) => id)).size === characters.length, 'characters');
  reader.demand(
    pools.every((values) => values.length === ruleset.pools.length) &&
      purses.every(({ team, pool }) => team < stored.teams.length && pool < ruleset.pools.length),
    'pools',
  );
  reader.demand(
    bags.every(
      ({ items, gear }) =>
        items.every(({ item }) => ruleset.actions[item]?.item) &&
        gear.every((piece) => ruleset.traits[piece.gear]?.kind === 'gear'),
    ),
    'bags',
  );
  reader.demand(!variables || variables.length === ruleset.variables.length, 'variables');
  characters.forEach((one, i) => reader.demand(isSound(ruleset, stored, one), `characters.${i}`));
}

/** Later rules may have moved a piece to a slot that is full, or given a slot fewer places. */
function checkWornGearFits(
  { ruleset }: Scene,
  { held, name }: CharacterState,
  missing: Set<string>,
): void {
  held.forEach(({ trait }, i) => {
    const gear = ruleset.traits[trait]!;
    if (displacedBy(ruleset, held.slice(0, i), gear).length > 0)
      missing.add(`a free slot for ${gear.path} on ${name}`);
  });
}

/** The rules may have changed a maximum since the state was stored. What was full stays full. */
function fitCharacter(scene: Scene, character: CharacterState, missing: Set<string>): void {
  const before = character.stats;
  character.held = character.held.map((held) => {
    const stacks = Math.min(held.stacks, scene.ruleset.traits[held.trait]!.maxStacks);
    return { ...held, stacks, ...(held.granted && { granted: Math.min(held.granted, stacks) }) };
  });
  scene.beginCommand();
  recompute(scene, character);
  const { health, pools, stats, fallen } = character;
  const most = (stat: number): number => Math.max(stats[stat]!, before[stat] ?? 0);
  const inRange = health <= most(MAX_HEALTH) && pools[MANA]! <= most(MAX_MANA);
  reader.demand(
    inRange && fallen === (health === 0),
    `characters.${character.index}`,
    'out of range',
  );
  const isFull = (value: number, stat: number): boolean => value > 0 && value === before[stat];
  character.health = Math.min(isFull(health, MAX_HEALTH) ? Infinity : health, stats[MAX_HEALTH]!);
  if (isFull(pools[MANA]!, MAX_MANA)) character.pools = pools.with(MANA, stats[MAX_MANA]!);
  checkWornGearFits(scene, character, missing);
  if (isFalling(character)) missing.add(`a maxHealth above 0 for ${character.name}`);
}

/** A pool that the rules have gained starts as it would in a new game. */
function startNewPools(scene: Scene): void {
  const { ruleset, state } = scene;
  for (const owner of state.characters) {
    for (const pool of ruleset.pools) {
      if (poolValue(state, owner, pool) === NEW_POOL)
        setPool(scene, owner, pool, startOf(scene, keeperOf(state, owner, pool), pool));
    }
  }
  const known = (values: readonly number[]): number[] => values.map((value) => Math.max(0, value));
  state.pools &&= state.pools.map(known);
  for (const owner of state.characters) {
    owner.pools = known(owner.pools);
    capPools(scene, owner);
  }
}

/** As `restoreState`, but what the rules lack is added to `missing`, and the result is then null. */
export function readState(
  ruleset: Ruleset,
  state: unknown,
  missing: Set<string>,
): GameState | null {
  const isOld = isMapping(state) && state.format === 1;
  let stored = reader.parse(storedState, isOld ? fromFormat1(ruleset, state, reader) : state);
  checkEncounter(ruleset, stored, missing);
  // Nothing would bring them on.
  if (!stored.outcome && !(ruleset.hooks & HOOKS.reserves) && stored.characters.some(isInReserve))
    missing.add('turns.active');
  if (stored.layout !== ruleset.layout) stored = new Reindexer(ruleset, stored, missing).state();
  if (missing.size > 0) return null;
  checkIndexes(ruleset, stored);
  const characters = stored.characters.map((character, index) =>
    Object.assign(blankCharacter({ ...character, index }, character.level), character),
  );
  const scene = new Scene(ruleset, cloneState({ ...stored, characters }));
  for (const character of scene.state.characters) fitCharacter(scene, character, missing);
  startNewPools(scene);
  followHappenings(scene);
  noteKeys(ruleset, scene.state);
  return missing.size > 0 ? null : scene.state;
}

/**
 * Checks a state that was stored as JSON, and makes it ready to play under these rules, which may be
 * later ones. Throws a `MisfitError` if they lack something that it uses, and a `TypeError` if it is no state.
 */
export function restoreState(ruleset: Ruleset, state: unknown): GameState {
  const missing = new Set<string>();
  const restored = readState(ruleset, state, missing);
  if (!restored) throw new MisfitError([...missing]);
  return restored;
}
