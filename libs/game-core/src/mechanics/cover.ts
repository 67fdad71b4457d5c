import { causeOf, type Frame } from '../model/frame.js';
import { HOOKS } from '../model/hooks.js';
import type { CharacterState } from '../state/state.js';
import { skippingCondition } from './conditions.js';
import { areAllies } from './targets.js';
import { frameOf } from './triggers.js';

/** Who the frame's action lands on: the first ally who covers for `target`, or else `target`. */
export function coverFor({ scene, user, action }: Frame, target: CharacterState): CharacterState {
  if (areAllies(user, target)) return target;
  for (const guard of scene.state.characters) {
    if (!(guard.hooks & HOOKS.covers) || guard === target || !areAllies(guard, target)) continue;
    if (guard.health === 0 || guard.bystander || skippingCondition(scene, guard)) continue;
    for (const held of guard.held) {
      const { covers, path } = scene.ruleset.traits[held.trait]!;
      if (covers === null) continue;
      const asked = frameOf(scene, guard, held);
      asked.target = target;
      asked.action = action;
      scene.countWork(1, path);
      if (!covers(asked)) continue;
      scene.events?.push({
        type: 'covered',
        character: guard.id,
        name: guard.name,
        target: target.id,
        targetName: target.name,
        cause: causeOf(asked),
      });
      return guard;
    }
  }
  return target;
}
