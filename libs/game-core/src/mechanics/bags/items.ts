import type { Frame } from '../../model/frame.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState } from '../../state/state.js';
import { claimsOn } from '../actions/claims.js';
import { bagOf, changeBag, itemCount } from './bags.js';

// An item with effects is an action of every member of a team that carries it.

export function usableItems(
  { ruleset, state }: Pick<Scene, 'ruleset' | 'state'>,
  user: CharacterState,
): Action[] {
  return bagOf(state, user.team)
    .items.map(({ item }) => ruleset.actions[item]!)
    .filter(({ item }) => item!.isUsable);
}

/** How many are there for this user. Where all choose first, friends may have chosen some already. */
export function itemsLeft({ scene: { state }, user }: Frame, action: Action): number {
  const carried = itemCount(state, user.team, action.index);
  if (!state.pending || action.item!.isReusable) return carried;
  const claims = claimsOn(state, user).filter(([, move]) => move.action === action.id);
  return Math.max(0, carried - claims.length);
}

export function useUp(frame: Frame, { key, item }: Action): void {
  const { scene, user } = frame;
  if (!item!.isReusable)
    changeBag(scene, user.team, scene.ruleset.wares.get(key)!, -1, 'used', frame);
}
