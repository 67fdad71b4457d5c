import { unmetNeed } from '../mechanics/traits/traits.js';
import type { Requirement, Trait } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import type { CharacterState } from '../state/state.js';
import { refuse, type Refusal } from './refusal.js';
import { phrase } from './phrases.js';

export const refuseWearer = (
  { name }: CharacterState,
  gear: Trait,
  unmet: Requirement | undefined,
): Refusal | null =>
  unmet
    ? refuse(
        'CANNOT_WEAR',
        unmet.reason ?? phrase('refusal-cannot-wear', { name, gear: gear.name }),
      )
    : null;

/** Why the `wornBy` of a piece rules a character out, or null. */
export function checkWearer(scene: Scene, character: CharacterState, gear: Trait): Refusal | null {
  return refuseWearer(character, gear, unmetNeed(scene, character, gear));
}
