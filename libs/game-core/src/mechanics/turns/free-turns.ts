import type { Scheduler } from '../../model/scheduler.js';
import { isOnField } from '../../state/presence.js';
import { NONE } from '../../state/state.js';
import { countDown, countDownSourcedBy, playMove } from './turns.js';

/** Anyone acts at any time. Durations and cooldowns count a character's own actions and waits. */
export const FREE_TURNS: Scheduler = {
  isFight: false,
  choosesFirst: false,
  actors: ({ characters }) => characters.filter(isOnField),
  // Nobody is ever waited for.
  advance() {},
  passOver() {},
  take(scene, user, action, target, values) {
    const counts = action?.endsTurn !== false;
    if (counts) countDownSourcedBy(scene, user);
    scene.state.current = counts ? user.index : NONE;
    playMove(scene, user, action, target, values);
    if (counts) countDown(scene, user);
  },
};
