import { WAITING, type Bot } from './mind.js';

/** Evenly among the legal (action, target) pairs. */
export const randomBot: Bot = (scene, user, mind) => {
  const { count, actions, targets } = mind.moves.fill(scene, user);
  if (count === 0) return WAITING;
  const drawn = count === 1 ? 0 : mind.dice.roll(1, count) - 1;
  return { action: actions[drawn]!, target: targets[drawn]! };
};
