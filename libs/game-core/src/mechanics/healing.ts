import type { GameEvent } from '../model/events.js';
import type { CharacterState } from '../state/state.js';
import { causeOf, type Frame } from '../model/frame.js';
import { MAX_HEALTH } from './stats.js';

type HealthEvent = GameEvent<'healed' | 'revived' | 'healthPaid'>;

export function reportHealth(
  frame: Frame,
  type: HealthEvent['type'],
  character: CharacterState,
  amount: number,
): void {
  frame.scene.events?.push({
    type,
    character: character.id,
    name: character.name,
    amount,
    health: character.health,
    maxHealth: character.stats[MAX_HEALTH]!,
    cause: causeOf(frame),
  });
}

function restore(frame: Frame, target: CharacterState, amount: number): number {
  const { add } = frame.scene.ruleset.arithmetic;
  const before = target.health;
  target.health = Math.min(add(before, Math.max(0, amount)), target.stats[MAX_HEALTH]!);
  if (target.health > 0) target.fallen = false;
  const restored = add(target.health, -before);
  frame.scene.meter?.healed(frame, target, restored);
  return restored;
}

/** Reaches the fallen only under free turns, where it brings them back. */
export function heal(frame: Frame, target: CharacterState, amount: number): void {
  reportHealth(frame, 'healed', target, restore(frame, target, amount));
}

export function revive(frame: Frame, target: CharacterState, health: number): void {
  if (target.health > 0) return;
  // Until the defeat stands, a revival cancels it and costs no turn.
  const missesRound = target.fallen;
  if (restore(frame, target, health) === 0) return;
  if (missesRound) target.joinsRound = frame.scene.state.round + 1;
  frame.scene.unsettled = true;
  reportHealth(frame, 'revived', target, target.health);
}
