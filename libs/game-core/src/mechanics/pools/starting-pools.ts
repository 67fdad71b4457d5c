import type { Member, Pool } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { findCharacter } from '../../state/roster.js';
import type { CharacterState, Purse } from '../../state/state.js';
import { holderOf, isTeamPool, poolValue, setPool, startOf } from './pools.js';

// What a newcomer's pools start with, and what it adds to its team's.

export const pursesOf = ({ state }: Scene, team: number, pool: number): Purse[] =>
  state.purses?.filter((purse) => purse.team === team && purse.pool === pool) ?? [];

/** Whether the team's pool still holds just what it started with, before the newcomer came. */
function isUntouched(scene: Scene, newcomer: CharacterState, pool: Pool): boolean {
  if (pursesOf(scene, newcomer.team, pool.index).length > 0) return false;
  const holder = holderOf(scene.state, newcomer.team, pool, newcomer);
  return !holder || poolValue(scene.state, holder, pool) === startOf(scene, holder, pool);
}

/** Friends who shared a pool each bring all of it, so the same amount from the same company counts once. */
function bring(
  scene: Scene,
  newcomer: CharacterState,
  pool: Pool,
  amount: number,
  sharedBy: readonly string[] = [],
): void {
  const { state } = scene;
  const { team } = newcomer;
  const mark = JSON.stringify([amount, ...sharedBy]);
  if (pursesOf(scene, team, pool.index).some((purse) => purse.mark === mark)) return;
  const isComingBack =
    amount === poolValue(state, newcomer, pool) &&
    sharedBy.some((id) => id !== newcomer.id && findCharacter(state, id)?.team === team);
  const left = isComingBack ? 0 : Math.max(0, amount);
  state.purses = [...(state.purses ?? []), { team, pool: pool.index, mark, left }];
}

/** The member who can hold most may come last, so what found no room waits for it. */
function pour(scene: Scene, newcomer: CharacterState, pool: Pool): void {
  const { state, ruleset } = scene;
  const { add } = ruleset.arithmetic;
  state.purses &&= state.purses.map((purse) => {
    if (purse.team !== newcomer.team || purse.pool !== pool.index) return purse;
    const all = add(poolValue(state, newcomer, pool), purse.left);
    setPool(scene, newcomer, pool, all);
    return { ...purse, left: add(all, -poolValue(state, newcomer, pool)) };
  });
}

const givenFor = (
  scene: Scene,
  newcomer: CharacterState,
  { pools }: Member,
  { index }: Pool,
): number | undefined =>
  pools.find(({ pool }) => pool === index)?.amount(scene.statFrame(newcomer));

export function fillOwnPools(scene: Scene, newcomer: CharacterState, member: Member): void {
  for (const pool of scene.ruleset.pools) {
    if (isTeamPool(pool, newcomer)) continue;
    const given = givenFor(scene, newcomer, member, pool);
    setPool(scene, newcomer, pool, given ?? startOf(scene, newcomer, pool));
  }
}

/** The `start` of one who `isLate`, for a fight or a road, leaves its team's pools as they are. */
export function fillTeamPools(
  scene: Scene,
  newcomer: CharacterState,
  member: Member,
  isLate: boolean,
): void {
  for (const pool of scene.ruleset.declaredPools) {
    if (!isTeamPool(pool, newcomer) || newcomer.summoned) continue;
    const given = givenFor(scene, newcomer, member, pool);
    const most = holderOf(scene.state, newcomer.team, pool, newcomer)?.stats[pool.maxStat] ?? 0;
    const maySet = !(isLate && most > 0) && isUntouched(scene, newcomer, pool);
    if (given !== undefined) {
      if (maySet) setPool(scene, newcomer, pool, 0);
      bring(scene, newcomer, pool, given, member.sharedBy);
    } else if (maySet && newcomer.stats[pool.maxStat]! > most)
      setPool(scene, newcomer, pool, startOf(scene, newcomer, pool));
    if (given !== undefined || !isLate) pour(scene, newcomer, pool);
  }
}
