import type { DamageKind } from '../../model/ruleset.js';
import type { DamageStepResult } from '../../model/events.js';
import type { CharacterState } from '../../state/state.js';
import { fall } from './defeat.js';
import { actionOf, causeOf, type Frame } from '../../model/frame.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import { isOver } from '../turns/outcome.js';
import { takesOf } from './resistance.js';
import { passShields } from './shields.js';
import { MAX_HEALTH } from '../stats/stats.js';
import { fireEach, type Hit } from '../traits/triggers.js';
import { isAlive, isFalling } from '../../state/presence.js';

/** All of a hit that comes before the triggers. */
function land(
  frame: Frame,
  dealer: CharacterState,
  target: CharacterState,
  base: number,
  type: DamageKind,
  critical: boolean,
): number {
  const { scene } = frame;
  const hit = scene.scratchFrame(dealer, actionOf(frame));
  hit.damageType = type;
  hit.takes = takesOf(hit, dealer, target);
  hit.target = target;
  hit.critical = critical;
  hit.amount = base;
  const steps: DamageStepResult[] | null = scene.events && [];
  scene.countWork(type.steps.length, 'damage');
  for (let i = 0; i < type.steps.length; i++) {
    const step = type.steps[i]!;
    hit.amount = step.amount(hit);
    steps?.push({ name: step.name, amount: hit.amount + 0 });
  }
  const whole = hit.amount > 0 ? hit.amount : 0;
  const amount = target.hooks & HOOKS.absorbs && whole > 0 ? passShields(frame, hit, steps) : whole;
  const before = target.health;
  const { arithmetic } = scene.ruleset;
  target.health = arithmetic.drain(before, amount);
  if (!isAlive(target) && isOver(scene)) target.health = Math.min(1, before);
  const lost = isAlive(target) ? amount : before;
  if (target === frame.target)
    frame.lost = frame.lost === 0 ? lost : arithmetic.add(frame.lost, lost);
  scene.meter?.damaged(frame, target, amount, lost);
  scene.events?.push({
    type: 'damaged',
    character: target.id,
    name: target.name,
    amount,
    health: target.health,
    maxHealth: target.stats[MAX_HEALTH]!,
    damageType: type.key,
    damageDescription: type.description ?? type.name,
    critical,
    base: base + 0,
    steps: steps!,
    absorbed: arithmetic.add(whole, -amount),
    lost,
    cause: causeOf(frame),
  });
  return amount;
}

const REACTIONS = TRIGGERS.damaged | TRIGGERS.struck | TRIGGERS.dealt;

/** Runs `base` through the damage steps, takes it from the target, and returns the whole hit. */
export function dealDamage(
  frame: Frame,
  dealer: CharacterState,
  target: CharacterState,
  base: number,
  type: DamageKind,
  critical: boolean,
): number {
  const wasAlive = isAlive(target);
  const amount = land(frame, dealer, target, base, type, critical);
  if (amount === 0 || (isAlive(target) && !((target.hooks | dealer.hooks) & REACTIONS)))
    return amount;
  // Triggers nest through here a thousand deep, so this function keeps little on the stack.
  const hit: Hit = { other: dealer, amount, action: actionOf(frame), type };
  const byAnother = hit.action !== null && dealer !== target;
  if (isAlive(target)) {
    fireEach(frame.scene, target, TRIGGERS.damaged, hit);
    if (byAnother && !frame.isReaction) fireEach(frame.scene, target, TRIGGERS.struck, hit);
  } else if (wasAlive && isFalling(target)) fall(frame.scene, target, frame, hit);
  if (byAnother) fireDealt(frame, target, hit);
  return amount;
}

function fireDealt({ scene }: Frame, target: CharacterState, hit: Hit): void {
  if (hit.other.hooks & TRIGGERS.dealt)
    fireEach(scene, hit.other, TRIGGERS.dealt, { ...hit, other: target });
}
