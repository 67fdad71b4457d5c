import type { Action, DamageKind } from '../compiler/ruleset.js';
import { LIMITS } from '../limits.js';
import type { CharacterState, Held } from '../state/state.js';
import { isInPlay } from './defeat.js';
import { runEffects } from './effects.js';
import { Frame } from './frame.js';
import { TRIGGERS } from './hooks.js';
import type { Scene } from './scene.js';
import { heldOf } from './traits.js';

/** The hit that a trigger answers. */
export interface Blow {
  readonly other: CharacterState;
  readonly amount: number;
  readonly action: Action | null;
  readonly type: DamageKind;
}

/** The frame in which the formulas of something that `bearer` has are worked out. */
export function frameOf(scene: Scene, bearer: CharacterState, held: Held): Frame {
  const frame = new Frame(scene, bearer);
  frame.trait = scene.ruleset.traits[held.trait]!;
  frame.source = scene.state.characters[held.source]!;
  return frame;
}

/** Runs the frame's trait's effects for one moment, if it has any. */
export function runTrigger(frame: Frame, moment: number): void {
  const trigger = frame.trait!.triggers.get(moment);
  if (!trigger) return;
  const { scene } = frame;
  const depth = scene.running.push(trigger.path);
  if (depth > LIMITS.triggerDepth)
    throw scene.runaway(`triggers nested more than ${LIMITS.triggerDepth} deep`);
  try {
    runEffects(trigger.effects, frame);
  } catch (error) {
    if (depth > 1) throw error;
    // Deep branches and formulas inside a loop can use up the stack before the limit is reached.
    const fault = error instanceof RangeError ? scene.runaway('triggers nested too deep') : error;
    scene.running.length = 0;
    throw fault;
  }
  scene.running.pop();
}

export function fireTriggers(
  scene: Scene,
  bearer: CharacterState,
  moment: number,
  blow?: Blow,
): void {
  if (bearer.hooks & moment) fireEach(scene, bearer, moment, blow);
}

function fireEach(scene: Scene, bearer: CharacterState, moment: number, blow?: Blow): void {
  for (const { trait } of bearer.held) {
    if (!(scene.ruleset.traits[trait]!.hooks & moment)) continue;
    // An earlier trigger may have felled the bearer, revived it, or taken this trait away.
    if (moment === TRIGGERS.defeated ? bearer.health > 0 : !isInPlay(scene, bearer)) return;
    const held = heldOf(bearer, trait);
    if (!held) continue;
    const frame = frameOf(scene, bearer, held);
    if (blow) {
      frame.target = blow.other;
      frame.amount = blow.amount;
      frame.action = blow.action;
      frame.damageType = blow.type;
    }
    runTrigger(frame, moment);
  }
}
