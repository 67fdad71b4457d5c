import { unmetNeed } from '../mechanics/traits/traits.js';
import type { Trait } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import type { CharacterState } from '../state/state.js';
import { refuse, type Refusal } from './refusal.js';

/** Why the `wornBy` of a piece rules a character out, or null. */
export function checkWearer(scene: Scene, character: CharacterState, gear: Trait): Refusal | null {
  const unmet = unmetNeed(scene, character, gear);
  return unmet
    ? refuse('CANNOT_WEAR', unmet.reason ?? `${character.name} cannot wear ${gear.name}`)
    : null;
}
