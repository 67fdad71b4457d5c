import { unlessFault } from '../../model/fault.js';
import { Frame } from '../../model/frame.js';
import type { Pool } from '../../model/ruleset.js';
import { priceAction } from '../actions/actions.js';
import { findAction } from '../actions/learning.js';
import { claimsOn } from '../actions/claims.js';

/** Where all choose first: how much of a shared pool the choices of the user's friends will spend. */
export function spokenFor({ scene, user }: Frame, pool: Pool): number {
  const { ruleset, state } = scene;
  if (!state.pending || !pool.shared) return 0;
  return claimsOn(state, user).reduce((sum, [friend, move]) => {
    if (move.action === null) return sum;
    const action = findAction(ruleset, friend, move.action);
    const part = action?.spends.find((spent) => spent.pool === pool.index);
    if (!action || !part) return sum;
    const price = unlessFault(
      () => part.amount(priceAction(new Frame(scene, friend), action, move.values)),
      0,
    );
    return ruleset.arithmetic.add(sum, Math.max(0, price));
  }, 0);
}
