import type { Frame } from '../../model/frame.js';
import { isSame } from '../../model/numbers.js';
import type { Scene } from '../../model/scene.js';
import { isAlive } from '../../state/presence.js';
import { MANA, type CharacterState } from '../../state/state.js';
import { fall } from '../health/defeat.js';
import { healthEvent } from '../health/healing.js';
import { manaOf, reportPool, setPool } from '../pools/pools.js';

// An action's `cost` is in mana or, under `withoutMana: payHealth`, in the health of one who has none.

export function canPay({ ruleset }: Scene, user: CharacterState, cost: number): boolean {
  const mana = manaOf(user);
  return mana >= cost || isSame(cost, mana) || (!user.hasMana && ruleset.payHealth);
}

/** Pays the frame's cost. False means that it was paid in health, and the action has no effect. */
export function payCost(frame: Frame): boolean {
  const { scene, user, cost } = frame;
  const { arithmetic, pools } = scene.ruleset;
  // Under free turns, a condition that ends as the move begins may have taken some since the check.
  const has = user.hasMana ? manaOf(user) : user.health;
  const paid = Math.min(cost, has);
  if (user.hasMana) {
    setPool(scene, user, pools[MANA]!, arithmetic.drain(has, paid));
    reportPool(scene, user, pools[MANA]!, -paid, frame, true);
    return true;
  }
  user.health = arithmetic.drain(has, paid);
  scene.events?.push(healthEvent(frame, 'healthPaid', user, paid));
  if (paid > 0 && !isAlive(user)) fall(scene, user, frame);
  return false;
}
