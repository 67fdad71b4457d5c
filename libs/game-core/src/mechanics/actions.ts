import type { Action } from '../model/ruleset.js';
import { LIMITS } from '../limits.js';
import { floor } from '../model/numbers.js';
import type { CharacterState } from '../state/state.js';
import { recordUse } from './cooldowns.js';
import { isInPlay } from './defeat.js';
import { runEffects } from './effects.js';
import { FaultError } from '../model/fault.js';
import { causeOf, type Frame } from '../model/frame.js';
import { payCost } from './mana.js';
import type { Scene } from '../model/scene.js';
import { isCandidate, legalTargets } from './targets.js';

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

function strike(frame: Frame, action: Action, target: CharacterState): void {
  frame.target = target;
  const { scene } = frame;
  if (action.hit === null || action.hit(frame)) {
    scene.meter?.reached(target);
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
  const standing = (other: CharacterState): boolean =>
    isCandidate(scene, action.target, user, other);
  for (let left = countStrikes(frame, action); left > 0 && isInPlay(scene, user); left--) {
    const targets = chosen.filter(standing);
    if (targets.length === 0) return;
    scene.countWork(targets.length, action.path);
    if (action.area === 'all') {
      if (action.lets.length > 0) computeLets(frame, action);
      for (const target of targets) if (standing(target)) strike(frame, action, target);
    } else {
      const drawn = targets.length === 1 ? 0 : scene.dice.roll(1, targets.length) - 1;
      strikeOne(frame, action, targets[drawn]!);
    }
  }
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
  const group = action.area === 'one' ? null : legalTargets(frame, action);
  const chosen = (frame.target = target ?? user);
  scene.meter?.acted(user, action);
  scene.events?.push({
    type: 'acted',
    character: user.id,
    name: user.name,
    action: action.id,
    actionName: action.name,
    target: action.aimed ? chosen.id : null,
    targetName: action.aimed ? chosen.name : null,
  });
  if (action.cooldown !== null || action.uses !== null) recordUse(frame, action);
  if (frame.cost > 0 && !payCost(frame)) return;
  if (group === null && action.strikes === null) strikeOne(frame, action, chosen);
  else strikeRepeatedly(frame, action, group ?? [chosen]);
  if (action.after.length === 0) return;
  // With no strike at all, the `let` values that `after` may read are still to be worked out.
  if (frame.values.length < values.length + action.lets.length) computeLets(frame, action);
  frame.amount = frame.lost;
  runEffects(action.after, frame);
}
