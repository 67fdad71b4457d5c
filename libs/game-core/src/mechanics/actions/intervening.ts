import type { Frame } from '../../model/frame.js';
import type { CharacterState } from '../../state/state.js';
import { frameOf } from '../traits/triggers.js';

/**
 * Asks each of the bearer's traits whether it answers the frame's action in this way, with `other` as
 * the formula's `target`. Gives the frame of the first that does, or null.
 */
export function intervention(
  { scene, action }: Frame,
  bearer: CharacterState,
  way: 'covers' | 'parries' | 'reflects',
  other: CharacterState,
): Frame | null {
  for (const held of bearer.held) {
    const trait = scene.ruleset.traits[held.trait]!;
    const test = trait[way];
    if (test === null) continue;
    const asked = frameOf(scene, bearer, held);
    asked.target = other;
    asked.action = action;
    scene.countWork(1, trait.path);
    if (test(asked)) return asked;
  }
  return null;
}
