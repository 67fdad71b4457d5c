import { changeBag, roomFor } from '../mechanics/bags/bags.js';
import { changePool } from '../mechanics/pools/pools.js';
import { Frame } from '../model/frame.js';
import { Scene } from '../model/scene.js';
import { hasFallen, isAlive } from '../state/presence.js';
import { branchRandom, SeededDice } from '../state/random.js';
import { shareExperience } from './growth.js';
import type { Journey } from './journey.js';

/** All that the fallen enemies of one fight give. */
interface Spoils {
  experience: number;
  readonly pools: Map<number, number>;
  readonly wares: Map<string, number>;
}

function spoilsOf({ ruleset, state }: Journey): Spoils | null {
  const givers = state.fight!.characters.filter(
    (one) =>
      one.team !== state.team &&
      hasFallen(one) &&
      !one.summoned &&
      ruleset.origins[one.firstOrigin ?? one.origin]!.class.rewards,
  );
  if (givers.length === 0) return null;
  const { add } = ruleset.arithmetic;
  const spoils: Spoils = { experience: 0, pools: new Map(), wares: new Map() };
  const scene = new Scene(ruleset, state.fight!);
  // Nothing that the player did in the fight can steer these.
  scene.dice = new SeededDice(branchRandom(state.dice, `w${state.attempts}`));
  for (const giver of givers) {
    const { experience, gain, drops } =
      ruleset.origins[giver.firstOrigin ?? giver.origin]!.class.rewards!;
    const frame = new Frame(scene, giver);
    frame.values = giver.stats;
    spoils.experience = add(spoils.experience, Math.max(0, experience?.(frame) ?? 0));
    for (const { pool, amount } of gain)
      spoils.pools.set(pool, add(spoils.pools.get(pool) ?? 0, amount(frame)));
    for (const { ware, amount } of drops)
      if (scene.dice.chance(amount(frame)))
        spoils.wares.set(ware, (spoils.wares.get(ware) ?? 0) + 1);
  }
  return spoils;
}

/** Follows a win. A shared pool gains once, and any other for each living member. A full bag leaves drops behind. */
export function collectRewards(journey: Journey): void {
  const spoils = spoilsOf(journey);
  if (!spoils) return;
  const { ruleset, scene, members } = journey;
  scene.beginCommand();
  shareExperience(journey, () => spoils.experience);
  for (const [pool, amount] of spoils.pools) {
    const gainers = ruleset.pools[pool]!.shared ? [journey.frame().user] : members.filter(isAlive);
    for (const member of gainers) changePool(journey.frame(member), member, pool, amount);
  }
  for (const [key, count] of spoils.wares) {
    const ware = ruleset.wares.get(key)!;
    changeBag(scene, 0, ware, Math.min(count, roomFor(scene.state, 0, ware)), 'dropped');
  }
}
