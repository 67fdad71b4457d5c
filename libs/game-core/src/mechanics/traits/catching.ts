import { actionOf, type Frame } from '../../model/frame.js';
import type { Trait } from '../../model/ruleset.js';
import type { CharacterState } from '../../state/state.js';
import { frameOf } from './triggers.js';

/** The product of the bearer's `catches` for a condition. */
function multiplierOf(frame: Frame, bearer: CharacterState, condition: Trait): number {
  const { scene } = frame;
  return bearer.held.reduce((product, held) => {
    const multiplier = scene.ruleset.traits[held.trait]!.catches.get(condition.index);
    if (!multiplier) return product;
    const asked = frameOf(scene, bearer, held);
    asked.target = frame.user;
    return product * multiplier(asked);
  }, 1);
}

/** Rolls the `chance` of an `apply`, after the `catching` steps. */
export function catches(
  frame: Frame,
  bearer: CharacterState,
  condition: Trait,
  chance: number,
): boolean {
  const { scene, user } = frame;
  const takes = multiplierOf(frame, bearer, condition);
  const step = scene.scratchFrame(user, actionOf(frame));
  Object.assign(step, { target: bearer, takes, amount: chance });
  scene.countWork(scene.ruleset.catching.length, 'catching');
  for (const { amount } of scene.ruleset.catching) step.amount = amount(step);
  return step.amount >= 1 || (step.amount > 0 && scene.dice.chance(step.amount));
}
