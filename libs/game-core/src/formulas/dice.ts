import { LIMITS } from '../limits.js';
import { FaultError } from '../model/fault.js';
import type { Frame } from '../model/frame.js';
import { sumOfKept } from '../state/random.js';

/** What may follow the sides, as in `4d6kh3` or `1d6!`. */
export interface DiceOptions {
  /** A die that shows its highest face is rolled again, and added. */
  readonly explodes: boolean;
  /** `k` keeps that many of the highest or lowest, and `d` drops them. */
  readonly select: {
    readonly drops: boolean;
    readonly high: boolean;
    readonly dice: number;
  } | null;
}

export const PLAIN: DiceOptions = { explodes: false, select: null };

/** Why these dice cannot be rolled, or null. */
export function diceProblem(
  count: number,
  sides: number,
  { explodes }: DiceOptions,
): string | null {
  if (!(count >= 0 && count <= LIMITS.dice))
    return `a roll may have 0 to ${LIMITS.dice} dice, not ${count}`;
  if (explodes && sides === 1) return 'a die with one side would explode for ever. Remove the `!`';
  return sides >= 1 && sides <= LIMITS.number
    ? null
    : `a die needs 1 to ${LIMITS.number} sides, not ${sides}`;
}

function explode({ scene }: Frame, path: string, sides: number): number {
  for (let sum = 0; ; sum += sides) {
    const face = scene.dice.roll(1, sides);
    if (face < sides) return sum + face;
    scene.countWork(1, path);
  }
}

export function roll(
  frame: Frame,
  path: string,
  count: number,
  sides: number,
  options: DiceOptions,
): number {
  const problem = diceProblem(count, sides, options);
  if (problem) throw new FaultError(path, problem);
  const { scene } = frame;
  const { explodes, select } = options;
  scene.countWork(count, path);
  const chosen = select ? Math.min(select.dice, count) : count;
  const kept = select?.drops ? count - chosen : chosen;
  if (kept === 0 || sides === 1) return kept;
  const highest = select === null || select.high !== select.drops;
  if (explodes) {
    const faces = Array.from({ length: count }, () => explode(frame, path, sides));
    return sumOfKept(faces, kept, highest);
  }
  if (kept === count) return scene.dice.roll(count, sides);
  if (scene.dice.rollAndKeep) return scene.dice.rollAndKeep(count, sides, kept, highest);
  const faces = Array.from({ length: count }, () => scene.dice.roll(1, sides));
  return sumOfKept(faces, kept, highest);
}
