import type { CharacterState } from '../../state/state.js';
import { clearConditions } from '../traits/conditions.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { TRIGGERS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { endDependants } from '../roster/field.js';
import { fireTriggers, type Hit } from '../traits/triggers.js';
import { isAlive, isFalling, isOnField } from '../../state/presence.js';

/** Follows health reaching 0. A `defeated` trigger may still cancel the defeat. */
export function fall(
  scene: Scene,
  character: CharacterState,
  frame: Frame | null,
  hit?: Hit,
): void {
  fireTriggers(scene, character, TRIGGERS.defeated, hit);
  if (isFalling(character)) defeat(scene, character, frame);
}

/** A defeat that nothing can cancel. */
export function defeat(scene: Scene, character: CharacterState, frame: Frame | null): void {
  character.health = 0;
  character.fallen = true;
  character.nextTurn = undefined;
  scene.mayBeDecided = true;
  scene.events?.push({
    type: 'defeated',
    character: character.id,
    name: character.name,
    cause: frame && causeOf(frame),
  });
  clearConditions(scene, character);
  endDependants(scene, character);
}

/** In a fight, the fallen can neither act nor be affected. */
export function isUp({ ruleset }: Scene, character: CharacterState): boolean {
  return isAlive(character) || !ruleset.turns.isFight;
}

/** Whether it can act and be affected here and now. */
export function isReachable({ ruleset }: Scene, character: CharacterState): boolean {
  return (isAlive(character) || !ruleset.turns.isFight) && isOnField(character);
}
