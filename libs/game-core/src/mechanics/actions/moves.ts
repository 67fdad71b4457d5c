import type { Action } from '../../model/ruleset.js';
import { priceAction } from './actions.js';
import { cooldownLeft, usesLeft } from './cooldowns.js';
import type { Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import { learnedAction } from './learning.js';
import { shortfall } from '../pools/pools.js';
import { canPay } from './cost.js';
import type { Scene } from '../../model/scene.js';
import { hasRequirements, isCandidate, unmetRequirement } from './targets.js';
import { NONE, type CharacterState } from '../../state/state.js';
import { itemsLeft, usableItems } from '../bags/items.js';

export type Obstacle =
  'CANNOT_FLEE' | 'ON_COOLDOWN' | 'NO_USES_LEFT' | 'NOT_ENOUGH_MANA' | 'CANNOT_AFFORD';

/** The frame in which to ask about one use of an action. */
export function priceInScratch(
  scene: Scene,
  user: CharacterState,
  action: Action,
  values = action.values,
): Frame {
  return priceAction(scene.scratchFrame(user), action, values);
}

/** What stops the frame's user from using the action on anyone at all. */
export function obstacleOf(frame: Frame, action: Action): Obstacle | null {
  const { user, scene } = frame;
  if (action.needsAWayOut && scene.state.trapped === user.team) return 'CANNOT_FLEE';
  if (action.uses !== null && usesLeft(frame, action) === 0) return 'NO_USES_LEFT';
  if (action.item !== null && itemsLeft(frame, action) === 0) return 'NO_USES_LEFT';
  if (cooldownLeft(user, action) > 0) return 'ON_COOLDOWN';
  if (action.spends.length > 0 && shortfall(frame, action.spends)) return 'CANNOT_AFFORD';
  return canPay(scene, user, frame.cost) ? null : 'NOT_ENOUGH_MANA';
}

/**
 * A character's legal (action, target) pairs, from the same tests that `check` makes. Bots keep one
 * list and fill it again for each turn, which allocates nothing. Waiting is not listed.
 */
export class MoveList {
  count = 0;
  readonly actions: Action[] = [];
  /** An index, or NONE for an action that is not aimed. */
  readonly targets: number[] = [];

  constructor(private readonly withFlight: boolean) {}

  fill(scene: Scene, user: CharacterState): this {
    const { ruleset } = scene;
    this.count = 0;
    for (let i = 0; i < user.actions.length; i++) {
      this.add(scene, user, ruleset.actions[user.actions[i]!]!);
    }
    for (let i = 0; i < user.learned.length; i++) {
      this.add(scene, user, learnedAction(ruleset, user, i)!);
    }
    if (scene.state.bags) for (const item of usableItems(scene, user)) this.add(scene, user, item);
    return this;
  }

  /** Lists one more action's pairs. */
  add(scene: Scene, user: CharacterState, action: Action): void {
    if (action.mayFlee && !this.withFlight) return;
    const isPlain = action.isPlain && !(user.hooks & HOOKS.requires);
    const frame = isPlain ? null : priceInScratch(scene, user, action);
    if (frame ? obstacleOf(frame, action) !== null : !canPay(scene, user, action.cost as number))
      return;
    const { characters } = scene.state;
    const { actions, targets } = this;
    let { count } = this;
    const isPicky = frame !== null && hasRequirements(user, action);
    for (let i = action.target === 'self' ? user.index : 0; i < characters.length; i++) {
      const other = characters[i]!;
      if (!isCandidate(scene, action.target, user, other)) continue;
      if (isPicky && unmetRequirement(frame, action, other)) continue;
      // Storing an object costs more than comparing it, and the list is mostly as it was.
      if (actions[count] !== action) actions[count] = action;
      targets[count++] = action.aimed ? i : NONE;
      if (!action.aimed) break;
    }
    this.count = count;
  }
}
