import type { CharacterState } from '../../state/state.js';
import { isSame } from '../../model/numbers.js';
import { fall } from '../health/defeat.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { healthEvent } from '../health/healing.js';
import type { Scene } from '../../model/scene.js';
import { MAX_MANA } from '../stats/stats.js';
import { isAlive } from '../../state/presence.js';

function reportMana(
  frame: Frame,
  type: 'manaChanged' | 'manaPaid',
  character: CharacterState,
  amount: number,
): void {
  frame.scene.events?.push({
    type,
    character: character.id,
    name: character.name,
    amount,
    mana: character.mana,
    maxMana: character.stats[MAX_MANA]!,
    cause: causeOf(frame),
  });
}

export function changeMana(frame: Frame, character: CharacterState, amount: number): void {
  const { add } = frame.scene.ruleset.arithmetic;
  const before = character.mana;
  character.mana = Math.max(0, Math.min(add(before, amount), character.stats[MAX_MANA]!));
  if (character.mana !== before)
    reportMana(frame, 'manaChanged', character, add(character.mana, -before));
}

export function canPay({ ruleset }: Scene, user: CharacterState, cost: number): boolean {
  return user.mana >= cost || isSame(cost, user.mana) || (!user.hasMana && ruleset.payHealth);
}

/** Pays the frame's cost. False means that it was paid in health, and the action has no effect. */
export function payCost(frame: Frame): boolean {
  const { user, cost } = frame;
  const { drain } = frame.scene.ruleset.arithmetic;
  if (user.hasMana) {
    // Under free turns, a condition that ends as the move begins may have taken mana since the check.
    const paid = Math.min(cost, user.mana);
    user.mana = drain(user.mana, paid);
    reportMana(frame, 'manaPaid', user, paid);
    return true;
  }
  const paid = Math.min(cost, user.health);
  user.health = drain(user.health, paid);
  frame.scene.events?.push(healthEvent(frame, 'healthPaid', user, paid));
  if (paid > 0 && !isAlive(user)) fall(frame.scene, user, frame);
  return false;
}
