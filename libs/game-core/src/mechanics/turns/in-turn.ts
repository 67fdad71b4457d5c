import type { Scene } from '../../model/scene.js';
import type { Scheduler } from '../../model/scheduler.js';
import { takesTurn } from '../../state/presence.js';
import type { CharacterState } from '../../state/state.js';
import { stopsToReplace } from '../roster/reserves.js';
import { byInitiative, turnRound } from './rounds.js';
import { beginTurn, endTurn, keepsTurn, playMove, whoeverIsCurrent } from './turns.js';

function advance(scene: Scene): void {
  const { state } = scene;
  while (state.outcome === null && !stopsToReplace(scene)) {
    if (state.place >= state.order.length) {
      turnRound(scene, byInitiative);
      continue;
    }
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
