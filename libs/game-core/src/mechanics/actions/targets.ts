import type { Action, Requirement, TargetKind } from '../../model/ruleset.js';
import { NONE, type CharacterState } from '../../state/state.js';
import { sourceOf } from '../traits/absent-sources.js';
import { isReachable } from '../health/defeat.js';
import { Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { isAlive, isCombatant, isInReserve, isOnField } from '../../state/presence.js';

/** A character with no team is its own only ally. */
export function areAllies(a: CharacterState, b: CharacterState): boolean {
  return a === b || (a.team === b.team && a.team !== NONE);
}

/** Whether `other` is the kind of character that the user is aiming for. */
export function isCandidate(
  scene: Scene,
  kind: TargetKind,
  user: CharacterState,
  other: CharacterState,
): boolean {
  if (kind === 'enemy')
    return !areAllies(user, other) && isCombatant(other) && isReachable(scene, other);
  if (kind === 'self') return other === user;
  if (!isCombatant(other) || (kind !== 'anyone' && !areAllies(user, other))) return false;
  return isWhereWanted(scene, kind, other);
}

export const isForReserve = (kind: TargetKind): boolean =>
  kind === 'reserve' || kind === 'fallenReserve';

function isWhereWanted(scene: Scene, kind: TargetKind, other: CharacterState): boolean {
  if (kind === 'fallenAlly') return !isAlive(other) && isOnField(other);
  if (isForReserve(kind)) return isInReserve(other) && isAlive(other) === (kind === 'reserve');
  return isReachable(scene, other);
}

function firstUnmet(requires: readonly Requirement[], frame: Frame): Requirement | undefined {
  for (let i = 0; i < requires.length; i++) if (!requires[i]!.test(frame)) return requires[i];
  return undefined;
}

export function hasRequirements(user: CharacterState, action: Action): boolean {
  return action.requires.length > 0 || (user.hooks & HOOKS.requires) !== 0;
}

/** The first requirement, of the action or of anything the user has, that rules this target out. */
export function unmetRequirement(
  frame: Frame,
  action: Action,
  target: CharacterState,
): Requirement | undefined {
  const { user, scene } = frame;
  frame.target = target;
  let unmet = firstUnmet(action.requires, frame);
  if (!(user.hooks & HOOKS.requires)) return unmet;
  for (let i = 0; !unmet && i < user.held.length; i++) {
    const { trait, source } = user.held[i]!;
    frame.source = sourceOf(scene, user, source);
    unmet = firstUnmet(scene.ruleset.traits[trait]!.requires, frame);
  }
  return unmet;
}

export function isLegalTarget(frame: Frame, action: Action, other: CharacterState): boolean {
  return (
    isCandidate(frame.scene, action.target, frame.user, other) &&
    !(hasRequirements(frame.user, action) && unmetRequirement(frame, action, other))
  );
}

export function legalTargets(frame: Frame, action: Action): CharacterState[] {
  return frame.scene.state.characters.filter((other) => isLegalTarget(frame, action, other));
}

/** Whether someone who was picked as a target is still there to be reached. */
export function isStillTarget(scene: Scene, action: Action, other: CharacterState): boolean {
  return action.target === 'self' || isWhereWanted(scene, action.target, other);
}

/** By the rules' `targetWeight`, and evenly where there is none or it gives all 0. */
export function drawTarget(
  scene: Scene,
  candidates: readonly CharacterState[],
): CharacterState | undefined {
  const { dice, ruleset } = scene;
  if (candidates.length <= 1) return candidates[0];
  const weights =
    ruleset.targetWeight &&
    candidates.map((one) => Math.max(0, ruleset.targetWeight!(new Frame(scene, one))));
  let left = weights?.reduce((sum, weight) => sum + weight) ?? 0;
  if (left === 0) return candidates[dice.roll(1, candidates.length) - 1];
  const last = weights!.findLastIndex((weight) => weight > 0);
  return candidates.find((_, i) => {
    const share = weights![i]! / left;
    left -= weights![i]!;
    return i === last || (share > 0 && dice.chance(share));
  });
}

/** That many different items, each set as likely as any other, in the order given. */
export function drawSome<T>({ dice }: Scene, items: readonly T[], count: number): T[] {
  const drawn: T[] = [];
  for (let i = 0; i < items.length && drawn.length < count; i++) {
    const share = (count - drawn.length) / (items.length - i);
    if (share >= 1 || dice.chance(share)) drawn.push(items[i]!);
  }
  return drawn;
}
