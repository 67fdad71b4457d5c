import type { DamageStepResult, GameEvent } from '../../model/events.js';
import type { CharacterState } from '../../state/state.js';
import { actionOf, causeOf, type Frame } from '../../model/frame.js';
import { TRIGGERS } from '../../model/hooks.js';
import { isOver } from '../turns/outcome.js';
import { MAX_HEALTH } from '../stats/stats.js';
import { fireEach } from '../traits/triggers.js';
import { hasFallen, isAlive } from '../../state/presence.js';

type HealthEvent = GameEvent<'healed' | 'revived' | 'healthPaid'>;

export function healthEvent(
  frame: Frame,
  type: HealthEvent['type'],
  character: CharacterState,
  amount: number,
): HealthEvent {
  return {
    type,
    character: character.id,
    name: character.name,
    amount,
    health: character.health,
    maxHealth: character.stats[MAX_HEALTH]!,
    cause: causeOf(frame),
  };
}

function restore(frame: Frame, target: CharacterState, amount: number): number {
  const { add } = frame.scene.ruleset.arithmetic;
  const before = target.health;
  target.health = Math.min(add(before, Math.max(0, amount)), target.stats[MAX_HEALTH]!);
  if (isAlive(target)) target.fallen = false;
  const restored = add(target.health, -before);
  frame.scene.meter?.healed(frame, target, restored);
  return restored;
}

function runSteps(
  frame: Frame,
  healer: CharacterState,
  target: CharacterState,
  base: number,
  results: DamageStepResult[] | null,
): number {
  const { scene } = frame;
  const step = scene.scratchFrame(healer, actionOf(frame));
  step.target = target;
  step.amount = base;
  scene.countWork(scene.ruleset.healing.length, 'healing');
  for (const { name, amount } of scene.ruleset.healing) {
    step.amount = amount(step);
    results?.push({ name, amount: step.amount + 0 });
  }
  return step.amount;
}

/** Reaches the fallen only under free turns, where it brings them back. */
export function heal(
  frame: Frame,
  healer: CharacterState,
  target: CharacterState,
  base: number,
): void {
  const { scene } = frame;
  const hasSteps = scene.ruleset.healing.length > 0;
  const steps = hasSteps && scene.events ? [] : null;
  const amount = restore(
    frame,
    target,
    hasSteps ? runSteps(frame, healer, target, base, steps) : base,
  );
  scene.events?.push({
    ...healthEvent(frame, 'healed', target, amount),
    ...(steps && { base: base + 0, steps }),
  });
  if (amount > 0 && target.hooks & TRIGGERS.healed)
    fireEach(scene, target, TRIGGERS.healed, {
      other: healer,
      amount,
      action: actionOf(frame),
      type: null,
    });
}

export function revive(frame: Frame, target: CharacterState, health: number): void {
  if (isAlive(target) || isOver(frame.scene)) return;
  // Until the defeat stands, a revival cancels it and costs no turn.
  const missesRound = hasFallen(target);
  if (restore(frame, target, health) === 0) return;
  if (missesRound) target.joinsRound = frame.scene.state.round + 1;
  frame.scene.mayBeDecided = true;
  frame.scene.events?.push(healthEvent(frame, 'revived', target, target.health));
}
