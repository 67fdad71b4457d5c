import type { PoolView } from '../model/events.js';
import { causeOf, type Frame } from '../model/frame.js';
import { isAbove } from '../model/numbers.js';
import type { Pool, PoolAmount, Ruleset } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import { NONE, type CharacterState, type GameState } from '../state/state.js';

const isTeams = (pool: Pool, { team }: CharacterState): boolean => pool.shared && team !== NONE;

export function poolValue(state: GameState, owner: CharacterState, pool: Pool): number {
  return (isTeams(pool, owner) ? state.pools?.[owner.team] : owner.pools)?.[pool.index] ?? 0;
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

function poolMax(state: GameState, owner: CharacterState, pool: Pool): number {
  const holder = isTeams(pool, owner) ? holderOf(state, owner.team, pool) : owner;
  return holder?.stats[pool.maxStat] ?? 0;
}

function store({ state, ruleset }: Scene, owner: CharacterState, pool: Pool, value: number): void {
  const changed = (old: readonly number[] = ruleset.pools.map(() => 0)): number[] =>
    old.with(pool.index, Math.max(0, Math.min(value, poolMax(state, owner, pool))) + 0);
  if (!isTeams(pool, owner)) owner.pools = changed(owner.pools);
  else {
    state.pools = state.teams.map((_, team) => {
      const old = state.pools?.[team];
      return team === owner.team ? changed(old) : (old ?? ruleset.pools.map(() => 0));
    });
  }
}

function startOf(scene: Scene, character: CharacterState, pool: Pool): number {
  const max = character.stats[pool.maxStat]!;
  return Math.min(pool.start?.(scene.statFrame(character)) ?? max, max);
}

/** Whether a newcomer's `start` takes the place of what the team has. */
function startsAfresh(scene: Scene, newcomer: CharacterState, pool: Pool): boolean {
  const holder = holderOf(scene.state, newcomer.team, pool, newcomer);
  if (newcomer.stats[pool.maxStat]! <= (holder?.stats[pool.maxStat] ?? 0)) return false;
  // Any other amount was given by an earlier member.
  return !holder || poolValue(scene.state, holder, pool) === startOf(scene, holder, pool);
}

/** As a character joins. One who `isLate`, for a fight or a road, leaves the pools that its team has as they are. */
export function fillPools(
  scene: Scene,
  character: CharacterState,
  given: readonly PoolAmount[],
  isLate: boolean,
): void {
  const { state, ruleset } = scene;
  for (const pool of ruleset.pools) {
    const isShared = isTeams(pool, character);
    if (isShared && character.summoned) continue;
    if (isShared && isLate && holderOf(state, character.team, pool, character)) continue;
    const amount = given.find((one) => one.pool === pool.index)?.amount;
    if (amount) store(scene, character, pool, amount(scene.statFrame(character)));
    else if (!isShared || startsAfresh(scene, character, pool))
      store(scene, character, pool, startOf(scene, character, pool));
  }
}

/** For a stored game whose rules have lowered a maximum since. */
export function capPools(scene: Scene, owner: CharacterState): void {
  for (const pool of scene.ruleset.pools) {
    const max = poolMax(scene.state, owner, pool);
    if (poolValue(scene.state, owner, pool) > max) store(scene, owner, pool, max);
  }
}

function change(scene: Scene, owner: CharacterState, pool: Pool, amount: number): number {
  const { add } = scene.ruleset.arithmetic;
  const before = poolValue(scene.state, owner, pool);
  if (pool.shared) scene.countWork(scene.state.characters.length >> 4, 'pools');
  store(scene, owner, pool, add(before, amount));
  return add(poolValue(scene.state, owner, pool), -before);
}

function report(
  scene: Scene,
  owner: CharacterState,
  pool: Pool,
  amount: number,
  frame: Frame | null,
  paid = false,
): void {
  scene.events?.push({
    type: 'poolChanged',
    character: owner.id,
    name: owner.name,
    pool: pool.key,
    poolName: pool.name,
    shared: isTeams(pool, owner),
    amount,
    value: poolValue(scene.state, owner, pool),
    max: poolMax(scene.state, owner, pool),
    paid,
    cause: frame && causeOf(frame),
  });
}

/** The verb `gain`. All amounts are worked out before any pool changes. */
export function gain(
  frame: Frame,
  owner: CharacterState,
  gains: readonly PoolAmount[],
  paid = false,
): void {
  const { scene } = frame;
  const amounts = gains.map(({ amount }) => (paid ? -Math.max(0, amount(frame)) : amount(frame)));
  gains.forEach(({ pool: index }, i) => {
    const pool = scene.ruleset.pools[index]!;
    const changed = change(scene, owner, pool, amounts[i]!);
    if (changed !== 0) report(scene, owner, pool, changed, frame, paid);
  });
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
    if (isAbove(amount, poolValue(state, frame.user, pool))) return { pool, amount };
  }
  return undefined;
}

/** Keeps pools within maximums that may have moved since the stats were `before`. */
export function fitPools(
  scene: Scene,
  owner: CharacterState,
  before: readonly number[],
  frame: Frame | null,
): void {
  for (const pool of scene.ruleset.pools) {
    if (before[pool.maxStat] !== owner.stats[pool.maxStat])
      report(scene, owner, pool, change(scene, owner, pool, 0), frame);
  }
}

/** The pools that a character has at all. */
export function viewPools({ pools }: Ruleset, state: GameState, owner: CharacterState): PoolView[] {
  return pools
    .map((pool) => ({
      key: pool.key,
      name: pool.name,
      description: pool.description,
      icon: pool.icon,
      value: poolValue(state, owner, pool),
      max: poolMax(state, owner, pool),
      shared: isTeams(pool, owner),
    }))
    .filter(({ max }) => max > 0);
}
