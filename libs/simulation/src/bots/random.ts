import { reservesOf } from '@turnwright/game-core/internal/engine';
import { WAITING, type Bot } from './context.js';

/** Evenly among the legal (action, target) pairs. */
export const randomBot: Bot = {
  move(scene, user, context) {
    const { count, actions, targets } = context.moves.fill(scene, user);
    if (count === 0) return WAITING;
    const drawn = count === 1 ? 0 : context.dice.roll(1, count) - 1;
    return { action: actions[drawn]!, target: targets[drawn]! };
  },
  replace({ state }, { team }, { dice }) {
    const reserves = reservesOf(state, team);
    return reserves[dice.roll(1, reserves.length) - 1]!;
  },
};
