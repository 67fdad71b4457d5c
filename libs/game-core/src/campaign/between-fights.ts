import { useAction } from '../mechanics/actions/actions.js';
import { findAction } from '../mechanics/actions/learning.js';
import type { Move } from '../model/commands.js';
import { checkUse, paramValues, refuseCharacter } from '../play/check-move.js';
import { refuse, type Refusal } from '../play/refusal.js';
import { findCharacter } from '../state/roster.js';
import type { Journey } from './journey.js';
import { isStanding } from '../state/presence.js';
import { phrase } from '../play/phrases.js';

// The actions that the party uses between fights.

export function checkMoveOnRoad({ ruleset, scene }: Journey, move: Move): Refusal | null {
  const user = findCharacter(scene.state, move.actor);
  if (!user) return refuseCharacter(scene, 'actor', move.actor);
  if (!isStanding(user))
    return refuse('CANNOT_ACT', phrase('refusal-cannot-act', { name: user.name }));
  const action = findAction(ruleset, user, move.action);
  if (action && !action.betweenFights)
    return refuse('NOT_NOW', phrase('refusal-only-in-fight', { action: action.name }));
  return checkUse(scene, user, move);
}

/** Time passes between fights, so no cooldown holds. `uses` do count, until the next fight. */
export function useOnRoad(journey: Journey, move: Move): void {
  const { ruleset, scene } = journey;
  const { state } = scene;
  const user = findCharacter(state, move.actor)!;
  const action = findAction(ruleset, user, move.action)!;
  const target = move.target == null ? null : findCharacter(state, move.target)!;
  scene.beginCommand();
  useAction(scene, user, action, target, paramValues(action, move.params));
  user.spent = user.spent.map(({ id, uses }) => ({ id, cooldown: 0, uses }));
  state.turnActions = (state.turnActions ?? 0) + 1;
  dismissSummons(journey);
}

/** A summon that comes between fights has none to stay for. They are always the last in the list. */
export function dismissSummons({ members }: Journey): void {
  const first = members.findIndex(({ summoned }) => summoned);
  if (first >= 0) members.length = first;
}
