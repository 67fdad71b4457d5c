import type { Trait } from '../../model/ruleset.js';
import type { DamageStepResult } from '../../model/events.js';
import { ceil } from '../../model/numbers.js';
import { removeStacks } from '../traits/conditions.js';
import type { Frame } from '../../model/frame.js';
import { frameOf } from '../traits/triggers.js';

/**
 * Lets the target's shields soak up a hit, oldest first and a point for each stack, and returns
 * what gets through. `hit` is the frame of the damage steps, and `frame` what caused them.
 */
export function passShields(frame: Frame, hit: Frame, steps: DamageStepResult[] | null): number {
  const { scene, target: bearer } = hit;
  const worn: [shield: Trait, source: number, stacks: number][] = [];
  scene.countWork(bearer.held.length >> 2, 'damage');
  let left = hit.amount;
  for (const held of bearer.held) {
    const shield = scene.ruleset.traits[held.trait]!;
    if (left === 0 || shield.absorbs === null) continue;
    const asked = frameOf(scene, bearer, held);
    asked.target = hit.user;
    asked.action = hit.action;
    asked.damageType = hit.damageType;
    asked.critical = hit.critical;
    asked.amount = left;
    if (!shield.absorbs(asked)) continue;
    const soaked = Math.min(left, held.stacks);
    left = scene.ruleset.arithmetic.drain(left, soaked);
    worn.push([shield, held.source, ceil(soaked)]);
    steps?.push({ name: shield.key, amount: left });
  }
  // Only now, since the `ended` trigger of a broken shield may deal damage and so reuse `hit`.
  for (const [shield, source, stacks] of worn) removeStacks(frame, bearer, shield, source, stacks);
  return left;
}
