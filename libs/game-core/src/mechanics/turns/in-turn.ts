import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { Scheduler } from '../../model/scheduler.js';
import type { CharacterState } from '../../state/state.js';
import { MoveList } from '../actions/moves.js';
import { endIfDecided } from './outcome.js';
import { beginRound, byInitiative } from './rounds.js';
import { beginTurn, endTurn, mayAct, playMove, whoeverIsCurrent } from './turns.js';
import { takesTurn } from '../../state/presence.js';

function advance(scene: Scene): void {
  const { state } = scene;
  while (state.outcome === null) {
    if (state.place >= state.order.length && beginRound(scene, byInitiative)) return;
    const character = state.characters[state.order[state.place++]!]!;
    if (!takesTurn(state, character)) continue;
    if (beginTurn(scene, character) || state.outcome !== null) return;
    scene.countWork(1, 'turns');
    endTurn(scene, character);
  }
}

function passOver(scene: Scene, character: CharacterState): void {
  scene.state.turnActions = undefined;
  if (scene.state.outcome === null) endTurn(scene, character);
  advance(scene);
}

/** Follows an action with `endsTurn: false`, and says whether its user chooses again. */
function keepsTurn(scene: Scene, user: CharacterState, action: Action): boolean {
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

/** Each character chooses as its turn comes, and the move is played at once. */
export const IN_TURN: Scheduler = {
  isFight: true,
  choosesFirst: false,
  actors: whoeverIsCurrent,
  advance,
  passOver,
  take(scene, user, action, target, values) {
    playMove(scene, user, action, target, values);
    if (action === null || action.endsTurn || !keepsTurn(scene, user, action))
      passOver(scene, user);
  },
};
