import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState } from '../../state/state.js';
import { MoveList } from '../actions/moves.js';
import { endIfDecided } from './outcome.js';
import { mayAct } from './turns.js';

/** Follows an action with `endsTurn: false`, and says whether its user chooses again. */
export function keepsTurn(scene: Scene, user: CharacterState, action: Action): boolean {
  const { state } = scene;
  state.turnActions = (state.turnActions ?? 0) + 1;
  if (state.turnActions >= LIMITS.turnActions) {
    const problem = `this is action ${LIMITS.turnActions} of one turn`;
    throw new FaultError(
      `${action.path}.endsTurn`,
      `${problem}. Ration it with \`spends\` or a \`cooldown\``,
    );
  }
  return !endIfDecided(scene) && mayAct(scene, user) && new MoveList().fill(scene, user).count > 0;
}
