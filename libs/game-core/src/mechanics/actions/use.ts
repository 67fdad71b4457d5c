import { Frame } from '../../model/frame.js';
import type { Action } from '../../model/ruleset.js';
import { isInReserve } from '../../state/presence.js';
import type { CharacterState } from '../../state/state.js';
import { announce, groupOf, priceAction, resolveAction } from './actions.js';
import { guardsOf } from './cover.js';
import { isReachable } from '../health/defeat.js';
import {
  drawTarget,
  isForReserve,
  isStillTarget,
  legalTargets,
  unmetRequirement,
} from './targets.js';
import { runNested } from '../traits/triggers.js';

/** An action may be turned on someone whom it is not for, as when the confused hit a friend. */
function aimAt(frame: Frame, action: Action, asked: CharacterState | null): CharacterState | null {
  // So that a blow at an enemy can end with a swap.
  if (asked === null || (isForReserve(action.target) && !isInReserve(asked)))
    return drawTarget(frame.scene, legalTargets(frame, action)) ?? null;
  return isStillTarget(frame.scene, action, asked) && !unmetRequirement(frame, action, asked)
    ? asked
    : null;
}

/** The verb `use`. With no `target`, an action that is aimed draws a legal one. */
export function useAtOnce(
  outer: Frame,
  action: Action,
  target: CharacterState | null,
  path: string,
): void {
  const { scene, user } = outer;
  if (!isReachable(scene, user)) return;
  const frame = priceAction(new Frame(scene, user), action, action.values);
  frame.isReaction = outer.isReaction || outer.trait !== null;
  scene.countWork(scene.state.characters.length >> 3, path);
  const group = groupOf(frame, action);
  const chosen = group ? user : aimAt(frame, action, action.aimed ? target : user);
  if (chosen === null || group?.length === 0) return;
  // The action that this is a part of has been covered already.
  const isPart = outer.trait === null && outer.action?.aimed === true && chosen === outer.target;
  const guards = isPart ? [] : guardsOf(frame, action, chosen);
  announce(frame, action, chosen, outer);
  runNested(scene, path, () => resolveAction(frame, action, chosen, group, guards));
  outer.lost = scene.ruleset.arithmetic.add(outer.lost, frame.lost);
}
