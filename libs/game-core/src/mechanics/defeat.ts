import type { CharacterState } from '../state/state.js';
import { clearConditions } from './conditions.js';
import { causeOf, type Frame } from './frame.js';
import { TRIGGERS } from './hooks.js';
import type { Scene } from './scene.js';
import { fireTriggers, type Blow } from './triggers.js';

/** Follows health reaching 0. A `defeated` trigger may still cancel the defeat. */
export function fall(
  scene: Scene,
  character: CharacterState,
  frame: Frame | null,
  blow?: Blow,
): void {
  fireTriggers(scene, character, TRIGGERS.defeated, blow);
  if (character.health === 0 && !character.fallen) defeat(scene, character, frame);
}

/** A defeat that nothing can cancel. */
export function defeat(scene: Scene, character: CharacterState, frame: Frame | null): void {
  character.health = 0;
  character.fallen = true;
  scene.unsettled = true;
  scene.events?.push({
    type: 'defeated',
    character: character.id,
    name: character.name,
    cause: frame && causeOf(frame),
  });
  clearConditions(scene, character);
}

/** Where there are turns, the fallen neither act nor are affected. */
export function isInPlay({ ruleset }: Scene, character: CharacterState): boolean {
  return character.health > 0 || ruleset.turns === null;
}
