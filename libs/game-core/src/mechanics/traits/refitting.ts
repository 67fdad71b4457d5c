import type { Scene } from '../../model/scene.js';
import { hasFallen, isFalling } from '../../state/presence.js';
import { MANA, type CharacterState, type Held, type Piece } from '../../state/state.js';
import { fall } from '../health/defeat.js';
import { keeperOf, poolMax, poolValue, reportPool, setPool, startOf } from '../pools/pools.js';
import { MAX_HEALTH, vitalsOf } from '../stats/stats.js';
import { recompute } from './holding.js';

// Gear, a talent or a class that gives room for health or a pool brings that room filled, and takes
// its filling along when it goes. What a piece of gear could not take, it lacks from then on.

/** Health or a pool. */
interface Gauge {
  readonly value: number;
  readonly max: number;
  readonly start: number;
}

const HEALTH = 0;
const FIRST_POOL = 1;

function gaugesOf(scene: Scene, wearer: CharacterState): Gauge[] {
  const { state, ruleset } = scene;
  const max = wearer.stats[MAX_HEALTH]!;
  return [
    { value: wearer.health, max, start: max },
    ...ruleset.pools.map((pool) => ({
      value: poolValue(state, wearer, pool),
      max: poolMax(state, wearer, pool),
      start: startOf(scene, keeperOf(state, wearer, pool), pool),
    })),
  ];
}

/**
 * One gauge as one piece goes on or comes off. `least` is what the wearer keeps where it would be left with nothing.
 * `isBurden` is for a piece that goes on and lowers the maximum.
 */
function shift(
  { ruleset }: Scene,
  before: Gauge,
  after: Gauge,
  lacks: number | null,
  least: number,
  isBurden: boolean,
): [value: number, lacks: number | null] {
  const { add } = ruleset.arithmetic;
  const [wider, fuller] = [add(after.max, -before.max), add(after.start, -before.start)];
  const room = Math.max(Math.abs(wider), Math.abs(fuller));
  const filling = lacks === null ? Math.abs(fuller) : Math.max(0, add(room, -lacks));
  if ((wider || fuller) >= 0) return [Math.min(add(before.value, filling), after.max), lacks];
  const left = add(before.value, -filling);
  const value = Math.min(left > 0 ? left : least, after.max);
  // What spills over a lowered maximum is gone. Only a piece's own room keeps things.
  const taken = Math.min(add(before.value, -value), isBurden ? filling : Infinity);
  return [value, taken === filling ? lacks : add(room, -taken)];
}

/** Gives the wearer a list of traits that differs in one. Returns what that one then lacks. */
export function refit(
  scene: Scene,
  wearer: CharacterState,
  held: readonly Held[],
  lacks: Piece['lacks'],
  isNewToWearer = false,
): Piece['lacks'] {
  const before = gaugesOf(scene, wearer);
  const isPutOn = held.length > wearer.held.length;
  wearer.held = held;
  recompute(scene, wearer);
  const shifted = gaugesOf(scene, wearer).map((after, i) => {
    // What a piece that lowers a maximum could not take from one wearer is no gift to the next.
    const isBurden = isPutOn && after.max < before[i]!.max;
    const lack = isBurden && isNewToWearer ? null : (lacks?.[i] ?? null);
    const least = i === HEALTH ? Math.min(1, wearer.health) : 0;
    return shift(scene, before[i]!, after, lack, least, isBurden);
  });
  if (!hasFallen(wearer)) wearer.health = shifted[HEALTH]![0];
  for (const pool of scene.ruleset.pools)
    setPool(scene, wearer, pool, shifted[FIRST_POOL + pool.index]![0]);
  return shifted.some(([, lack]) => lack !== null) ? shifted.map(([, lack]) => lack) : undefined;
}

function report(scene: Scene, wearer: CharacterState, before: readonly Gauge[]): void {
  const now = gaugesOf(scene, wearer);
  const moved = (i: number): boolean =>
    before[i]!.max !== now[i]!.max || before[i]!.value !== now[i]!.value;
  for (const pool of scene.ruleset.declaredPools) {
    const i = FIRST_POOL + pool.index;
    if (moved(i))
      reportPool(
        scene,
        wearer,
        pool,
        scene.ruleset.arithmetic.add(now[i]!.value, -before[i]!.value),
        null,
      );
  }
  const { id: character, name } = wearer;
  if (moved(HEALTH) || moved(FIRST_POOL + MANA))
    scene.events?.push({
      type: 'vitalsChanged',
      character,
      name,
      ...vitalsOf(wearer),
      lost: 0,
      cause: null,
    });
}

/** Runs one `refit` or several, and then tells what they came to. */
export function refitting<Result>(
  scene: Scene,
  character: CharacterState,
  change: () => Result,
): Result {
  const before = gaugesOf(scene, character);
  const result = change();
  report(scene, character, before);
  if (isFalling(character)) fall(scene, character, null);
  return result;
}
