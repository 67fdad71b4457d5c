import type { Action } from '../../model/ruleset.js';
import { LIMITS } from '../../limits.js';
import { floor } from '../../model/numbers.js';
import type { CharacterState, Spent } from '../../state/state.js';
import type { Frame } from '../../model/frame.js';

function spentOn({ spent }: CharacterState, action: Action): Spent | undefined {
  for (let i = 0; i < spent.length; i++) if (spent[i]!.id === action.id) return spent[i];
  return undefined;
}

export function cooldownLeft(user: CharacterState, action: Action): number {
  return action.cooldown === null ? 0 : (spentOn(user, action)?.cooldown ?? 0);
}

/** Null with no limit. */
export function usesLeft(frame: Frame, action: Action): number | null {
  if (action.uses === null) return null;
  return Math.max(0, floor(action.uses(frame)) - (spentOn(frame.user, action)?.uses ?? 0));
}

export function cooldownOf(frame: Frame, action: Action): number {
  return Math.min(Math.max(0, floor(action.cooldown?.(frame) ?? 0)), LIMITS.number);
}

export function recordUse(frame: Frame, action: Action): void {
  const { user } = frame;
  const old = spentOn(user, action);
  // The turn under way counts down too, hence the extra one.
  const spent = {
    id: action.id,
    cooldown: cooldownOf(frame, action) + 1,
    uses: (old?.uses ?? 0) + 1,
  };
  const all = user.spent.slice();
  all[old ? all.indexOf(old) : all.length] = spent;
  user.spent = all;
}

export function coolDown(user: CharacterState): void {
  let cooled: Spent[] | undefined;
  for (let i = 0; i < user.spent.length; i++) {
    const { id, cooldown, uses } = user.spent[i]!;
    if (cooldown > 0) (cooled ??= user.spent.slice())[i] = { id, cooldown: cooldown - 1, uses };
  }
  if (cooled) user.spent = cooled;
}
