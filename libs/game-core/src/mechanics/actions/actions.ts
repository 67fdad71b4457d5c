import type { Action } from '../../model/ruleset.js';
import { LIMITS } from '../../limits.js';
import { floor } from '../../model/numbers.js';
import type { CharacterState } from '../../state/state.js';
import { recordUse } from './cooldowns.js';
import { isReachable } from '../health/defeat.js';
import { runEffects } from './effects.js';
import { FaultError } from '../../model/fault.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import { payCost } from './cost.js';
import type { Scene } from '../../model/scene.js';
import { coverFor, guardsOf } from './cover.js';
import { spend } from '../pools/pools.js';
import { drawTarget, drawSome, isStillTarget, legalTargets } from './targets.js';
import { useUp } from '../bags/items.js';
import { afterDeflecting } from './deflect.js';

/** Fills in the params and the cost, which all of an action's formulas may read. */
export function priceAction(frame: Frame, action: Action, values: readonly number[]): Frame {
  frame.action = action;
  frame.values = values;
  frame.cost = typeof action.cost === 'number' ? action.cost : Math.max(0, action.cost(frame));
  return frame;
}

function computeLets(frame: Frame, action: Action): void {
  const values = frame.values.slice(0, action.params.length);
  frame.values = values;
  for (const compute of action.lets) values.push(compute(frame));
}

function strike(frame: Frame, action: Action, aimedAt: CharacterState): void {
  const target = aimedAt.hooks & HOOKS.deflects ? afterDeflecting(frame, aimedAt) : aimedAt;
  if (target === null) return;
  // Its `let` values were worked out for the one who sent it back.
  if (target !== aimedAt && action.area !== 'all' && action.lets.length > 0) {
    frame.target = target;
    computeLets(frame, action);
  }
  frame.target = target;
  const { scene } = frame;
  if (action.hit === null || action.hit(frame)) {
    if (!action.onlyUses) scene.meter?.reached(target);
    return runEffects(action.effects, frame);
  }
  scene.events?.push({
    type: 'missed',
    character: target.id,
    name: target.name,
    cause: causeOf(frame),
  });
}

function strikeOne(frame: Frame, action: Action, target: CharacterState): void {
  frame.target = target;
  if (action.lets.length > 0) computeLets(frame, action);
  strike(frame, action, target);
}

function countStrikes(frame: Frame, action: Action): number {
  const strikes = floor(action.strikes?.(frame) ?? 1);
  if (strikes <= LIMITS.strikes) return strikes;
  throw new FaultError(
    `${action.path}.strikes`,
    `${strikes} strikes are over the limit of ${LIMITS.strikes}`,
  );
}

function strikeRepeatedly(frame: Frame, action: Action, chosen: readonly CharacterState[]): void {
  const { scene, user } = frame;
  const standing = (other: CharacterState): boolean => isStillTarget(scene, action, other);
  for (let left = countStrikes(frame, action); left > 0 && isReachable(scene, user); left--) {
    const targets = chosen.filter(standing);
    if (targets.length === 0) return;
    scene.countWork(targets.length, action.path);
    if (action.area === 'all') {
      if (action.lets.length > 0) computeLets(frame, action);
      for (const target of targets) if (standing(target)) strike(frame, action, target);
    } else {
      const drawn = drawTarget(scene, action.isBlind ? chosen : targets)!;
      if (standing(drawn)) strikeOne(frame, action, drawn);
    }
  }
}

/** The targets of an area action, and null for any other. */
export function groupOf(frame: Frame, action: Action): CharacterState[] | null {
  if (action.area === 'one') return null;
  const legal = legalTargets(frame, action);
  return action.maxTargets ? drawSome(frame.scene, legal, floor(action.maxTargets(frame))) : legal;
}

/** `cause` is what used the action, unless that was its user's own move. */
export function announce(
  frame: Frame,
  action: Action,
  chosen: CharacterState,
  cause?: Frame,
): void {
  const { scene, user } = frame;
  frame.target = chosen;
  scene.meter?.acted(user, action);
  scene.events?.push({
    type: 'acted',
    character: user.id,
    name: user.name,
    action: action.id,
    actionName: action.name,
    target: action.aimed ? chosen.id : null,
    targetName: action.aimed ? chosen.name : null,
    ...(cause && { cause: causeOf(cause) }),
    ...(action.sound && { sound: action.sound }),
  });
}

/** All of an action that comes after its price. */
export function resolveAction(
  frame: Frame,
  action: Action,
  aimedAt: CharacterState,
  group: readonly CharacterState[] | null,
  guards: readonly CharacterState[],
): void {
  const target = (frame.target = guards.length > 0 ? coverFor(frame, aimedAt, guards) : aimedAt);
  if (group === null && action.strikes === null) strikeOne(frame, action, target);
  else strikeRepeatedly(frame, action, group ?? [target]);
  if (action.after.length === 0) return;
  // With no strike at all, the `let` values that `after` may read are still to be worked out.
  if (frame.values.length < action.params.length + action.lets.length) computeLets(frame, action);
  frame.amount = frame.lost;
  runEffects(action.after, frame);
}

/** Pays an action's whole price. False means that it was paid in health, and the action has no effect. */
export function payFor(frame: Frame, action: Action): boolean {
  if (action.cooldown !== null || action.uses !== null) recordUse(frame, action);
  if (action.item !== null) useUp(frame, action);
  if (action.spends.length > 0) spend(frame, action.spends);
  return frame.cost === 0 || payCost(frame);
}

/** One use of an action that has been checked, without the rest of the turn. */
export function useAction(
  scene: Scene,
  user: CharacterState,
  action: Action,
  target: CharacterState | null,
  values: readonly number[] = action.values,
): void {
  const frame = priceAction(scene.actionFrame(user), action, values);
  const group = groupOf(frame, action);
  const guards = guardsOf(frame, action, target ?? user);
  announce(frame, action, target ?? user);
  if (payFor(frame, action)) resolveAction(frame, action, target ?? user, group, guards);
}
