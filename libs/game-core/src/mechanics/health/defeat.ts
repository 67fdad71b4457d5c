import type { CharacterState } from '../../state/state.js';
import { clearConditions } from '../traits/conditions.js';
import { causeOf, type Frame } from '../../model/frame.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { endWithSource } from '../traits/sources.js';
import { fireTriggers, type Hit } from '../traits/triggers.js';
import { isAlive, isFalling } from '../../state/presence.js';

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
  scene.mayBeDecided = true;
  scene.events?.push({
    type: 'defeated',
    character: character.id,
    name: character.name,
    cause: frame && causeOf(frame),
  });
  clearConditions(scene, character);
  if (scene.ruleset.hooks & HOOKS.endsWithSource) endWithSource(scene, character);
}

/** Whether it can act and be affected. In a fight, the fallen cannot. */
export function isReachable({ ruleset }: Scene, character: CharacterState): boolean {
  return isAlive(character) || !ruleset.turns.isFight;
}
