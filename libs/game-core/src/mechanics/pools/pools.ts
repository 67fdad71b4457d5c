import { causeOf, type Frame } from '../../model/frame.js';
import { isAbove } from '../../model/numbers.js';
import type { Pool, PoolAmount } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { MANA, NONE, type CharacterState, type GameState } from '../../state/state.js';
import { spokenFor } from './spoken-for.js';

export const isTeamPool = (pool: Pool, { team }: Pick<CharacterState, 'team'>): boolean =>
  pool.shared && team !== NONE;

export const manaOf = ({ pools }: CharacterState): number => pools[MANA]!;

export function poolValue(state: GameState, owner: CharacterState, pool: Pool): number {
  return (isTeamPool(pool, owner) ? state.pools?.[owner.team] : owner.pools)?.[pool.index] ?? 0;
}

/** The member who could hold most of a shared pool, which is then what the team can. */
export function holderOf(
  { characters }: GameState,
  team: number,
  { maxStat }: Pool,
  without?: CharacterState,
): CharacterState | undefined {
  let holder: CharacterState | undefined;
  for (const one of characters) {
    if (one.team === team && one !== without && one.stats[maxStat]! > (holder?.stats[maxStat] ?? 0))
      holder = one;
  }
  return holder;
}

/** Whose stats say how much the owner's pool holds, and what it starts with. */
export function keeperOf(state: GameState, owner: CharacterState, pool: Pool): CharacterState {
  return (isTeamPool(pool, owner) && holderOf(state, owner.team, pool)) || owner;
}

export function poolMax(state: GameState, owner: CharacterState, pool: Pool): number {
  return keeperOf(state, owner, pool).stats[pool.maxStat]!;
}

/** Several times quicker than `with`. Starting from a fraction keeps all pools one kind of array for V8. */
function replaced(values: readonly number[], place: number, value: number): number[] {
  const copy = values.length === 1 ? [0.5] : values.slice();
  copy[place] = value;
  return copy;
}

export function setPool(scene: Scene, owner: CharacterState, pool: Pool, value: number): void {
  const { state, ruleset } = scene;
  const fitted = Math.max(0, Math.min(value, poolMax(state, owner, pool))) + 0;
  if (isTeamPool(pool, owner))
    state.pools = state.teams.map((_, team) => {
      const old = state.pools?.[team] ?? ruleset.nobody.pools;
      return team === owner.team ? replaced(old, pool.index, fitted) : old;
    });
  else if (owner.pools[pool.index] !== fitted)
    owner.pools = replaced(owner.pools, pool.index, fitted);
}

export function startOf(scene: Scene, character: CharacterState, pool: Pool): number {
  const max = character.stats[pool.maxStat]!;
  return Math.min(pool.start?.(scene.statFrame(character)) ?? max, max);
}

/** Brings every pool within its maximum, with no event. */
export function capPools(scene: Scene, owner: CharacterState): void {
  for (const pool of scene.ruleset.pools) {
    const max = poolMax(scene.state, owner, pool);
    if (poolValue(scene.state, owner, pool) > max) setPool(scene, owner, pool, max);
  }
}

function change(scene: Scene, owner: CharacterState, pool: Pool, amount: number): number {
  const { add } = scene.ruleset.arithmetic;
  const before = poolValue(scene.state, owner, pool);
  if (pool.shared) scene.countWork(scene.state.characters.length >> 4, 'pools');
  setPool(scene, owner, pool, add(before, amount));
  return add(poolValue(scene.state, owner, pool), -before);
}

export function reportPool(
  scene: Scene,
  owner: CharacterState,
  pool: Pool,
  amount: number,
  frame: Frame | null,
  paid = false,
): void {
  if (!scene.events) return;
  const { id: character, name } = owner;
  const [value, max] = [poolValue(scene.state, owner, pool), poolMax(scene.state, owner, pool)];
  if (pool.index === MANA)
    return void scene.events.push({
      type: paid ? 'manaPaid' : 'manaChanged',
      character,
      name,
      amount: paid ? 0 - amount : amount,
      mana: value,
      maxMana: max,
      cause: causeOf(frame!),
    });
  scene.events.push({
    type: 'poolChanged',
    character,
    name,
    pool: pool.key,
    poolName: pool.name,
    shared: isTeamPool(pool, owner),
    amount,
    value,
    max,
    paid,
    cause: frame && causeOf(frame),
  });
}

export function changePool(
  frame: Frame,
  owner: CharacterState,
  index: number,
  amount: number,
  paid = false,
): void {
  const { scene } = frame;
  const pool = scene.ruleset.pools[index]!;
  const changed = change(scene, owner, pool, amount);
  if (changed !== 0) reportPool(scene, owner, pool, changed, frame, paid);
}

/** The verb `gain`. All amounts are worked out before any pool changes. */
export function gain(
  frame: Frame,
  owner: CharacterState,
  gains: readonly PoolAmount[],
  paid = false,
): void {
  const amounts = gains.map(({ amount }) => (paid ? -Math.max(0, amount(frame)) : amount(frame)));
  gains.forEach(({ pool }, i) => changePool(frame, owner, pool, amounts[i]!, paid));
}

export function spend(frame: Frame, price: readonly PoolAmount[]): void {
  gain(frame, frame.user, price, true);
}

/** The first part of a price that the frame's user cannot pay. */
export function shortfall(
  frame: Frame,
  price: readonly PoolAmount[],
): { pool: Pool; amount: number } | undefined {
  const { state, ruleset } = frame.scene;
  for (const part of price) {
    const pool = ruleset.pools[part.pool]!;
    const amount = part.amount(frame);
    if (isAbove(amount + spokenFor(frame, pool), poolValue(state, frame.user, pool)))
      return { pool, amount };
  }
  return undefined;
}

/** Keeps the declared pools within maximums that may have moved since the stats were `before`. */
export function fitPools(
  scene: Scene,
  owner: CharacterState,
  before: readonly number[],
  frame: Frame | null,
): void {
  for (const pool of scene.ruleset.declaredPools) {
    if (before[pool.maxStat] !== owner.stats[pool.maxStat])
      reportPool(scene, owner, pool, change(scene, owner, pool, 0), frame);
  }
}
