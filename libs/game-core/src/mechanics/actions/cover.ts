import { causeOf, type Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Action } from '../../model/ruleset.js';
import type { CharacterState } from '../../state/state.js';
import { skippingCondition } from '../traits/conditions.js';
import { intervention } from './intervening.js';
import { areAllies, isLegalTarget } from './targets.js';
import { isAlive } from '../../state/presence.js';

const NOBODY: readonly CharacterState[] = [];

/** Who could cover for `target`: those of its side at whom the action could have been aimed. Ask before the price is paid. */
export function guardsOf(
  frame: Frame,
  action: Action,
  target: CharacterState,
): readonly CharacterState[] {
  const { scene, user } = frame;
  if (!(scene.ruleset.hooks & HOOKS.covers) || !action.aimed || areAllies(user, target))
    return NOBODY;
  return scene.state.characters.filter(
    (guard) =>
      guard.hooks & HOOKS.covers &&
      guard !== target &&
      areAllies(guard, target) &&
      isLegalTarget(frame, action, guard),
  );
}

/** Who the frame's action lands on: the first of the `guards` who covers for `target`, or else `target`. */
export function coverFor(
  frame: Frame,
  target: CharacterState,
  guards: readonly CharacterState[],
): CharacterState {
  const { scene } = frame;
  for (const guard of guards) {
    if (!isAlive(guard) || skippingCondition(scene, guard)) continue;
    const asked = intervention(frame, guard, 'covers', target);
    if (!asked) continue;
    scene.events?.push({
      type: 'covered',
      character: guard.id,
      name: guard.name,
      target: target.id,
      targetName: target.name,
      cause: causeOf(asked),
    });
    return guard;
  }
  return target;
}
