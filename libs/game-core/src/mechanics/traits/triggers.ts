import type { Action, DamageKind, Effect } from '../../model/ruleset.js';
import { LIMITS } from '../../limits.js';
import type { CharacterState, Held } from '../../state/state.js';
import { sourceOf } from './absent-sources.js';
import { isUp } from '../health/defeat.js';
import { runEffects } from '../actions/effects.js';
import { FaultError } from '../../model/fault.js';
import { Frame } from '../../model/frame.js';
import { TRIGGERS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { copyOf } from './sources.js';
import { isAlive, isOnField } from '../../state/presence.js';

/** The hit, or the healing, that a trigger answers. */
export interface Hit {
  readonly other: CharacterState;
  readonly amount: number;
  readonly action: Action | null;
  readonly type: DamageKind | null;
}

/** The frame in which the formulas of something that `bearer` has are worked out. */
export function frameOf(scene: Scene, bearer: CharacterState, held: Held): Frame {
  const frame = new Frame(scene, bearer);
  frame.trait = scene.ruleset.traits[held.trait]!;
  frame.source = sourceOf(scene, bearer, held.source);
  if (held.author !== undefined) frame.author = scene.state.characters[held.author]!;
  else if (held.source < 0) frame.author = bearer;
  return frame;
}

// Triggers nest through `fireEach` a thousand deep, so all that can be finished before the effects
// run is done in helpers, which are then off the stack.

function enter({ scene, trait }: Frame, moment: number): readonly Effect[] {
  const { path, effects } = trait!.triggers.get(moment)!;
  descend(scene, path);
  return effects;
}

function descend(scene: Scene, path: string): void {
  if (scene.running.push(path) > LIMITS.triggerDepth)
    throw scene.runaway(`triggers nested more than ${LIMITS.triggerDepth} deep`);
}

/** Runs the effects that the frame's trait has for one moment. */
export function runTrigger(frame: Frame, moment: number): void {
  const { scene } = frame;
  const isOutermost = scene.running.length === 0;
  try {
    runEffects(enter(frame, moment), frame);
  } catch (error) {
    if (error instanceof FaultError && frame.trait!.kind === 'condition')
      error.applier ??= frame.source.index;
    throw isOutermost ? abandon(scene, error) : error;
  }
  scene.running.pop();
}

/** Runs rules that may set each other off, under the same limit as triggers. */
export function runNested(scene: Scene, path: string, run: () => void): void {
  const isOutermost = scene.running.length === 0;
  try {
    descend(scene, path);
    run();
  } catch (error) {
    throw isOutermost ? abandon(scene, error) : error;
  }
  scene.running.pop();
}

function abandon(scene: Scene, error: unknown): unknown {
  // Deep branches and formulas inside a loop can use up the stack before the limit is reached.
  const fault = error instanceof RangeError ? scene.runaway('triggers nested too deep') : error;
  scene.running.length = 0;
  return fault;
}

/** The frame for one trait's answer to a moment, or null when it no longer answers. */
function answer(
  scene: Scene,
  bearer: CharacterState,
  had: Held,
  moment: number,
  hit?: Hit,
): Frame | null {
  const trait = scene.ruleset.traits[had.trait]!;
  // An earlier trigger may have felled the bearer, revived it, or taken this trait away.
  if (!isOnField(bearer)) return null;
  if (moment === TRIGGERS.defeated ? isAlive(bearer) : !isUp(scene, bearer)) return null;
  const held = copyOf(bearer, trait, had.source);
  if (!held) return null;
  const frame = frameOf(scene, bearer, held);
  if (hit) {
    frame.target = hit.other;
    frame.amount = hit.amount;
    frame.action = hit.action;
    frame.damageType = hit.type;
  }
  return frame;
}

export function fireEach(scene: Scene, bearer: CharacterState, moment: number, hit?: Hit): void {
  const had = bearer.held;
  for (let i = 0; i < had.length; i++) {
    if (!(scene.ruleset.traits[had[i]!.trait]!.hooks & moment)) continue;
    const frame = answer(scene, bearer, had[i]!, moment, hit);
    if (frame === null) continue;
    if (scene.running.length === 0) runTrigger(frame, moment);
    else {
      // Only the outermost trigger needs the `catch` that `runTrigger` adds.
      runEffects(enter(frame, moment), frame);
      scene.running.pop();
    }
  }
}

/** Like `fireEach`, at the cost of one test for a bearer with no such trigger. */
export function fireTriggers(
  scene: Scene,
  bearer: CharacterState,
  moment: number,
  hit?: Hit,
): void {
  if (bearer.hooks & moment) fireEach(scene, bearer, moment, hit);
}

/** Fires a trigger for each on the field, as listed. Those who come on meanwhile have missed the moment. */
export function fireForEach(scene: Scene, moment: number): void {
  if (!(scene.ruleset.hooks & moment)) return;
  for (const bearer of scene.state.characters.filter(isOnField))
    fireTriggers(scene, bearer, moment);
}
