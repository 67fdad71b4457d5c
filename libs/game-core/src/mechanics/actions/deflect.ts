import { causeOf, type Frame } from '../../model/frame.js';
import { TRIGGERS } from '../../model/hooks.js';
import type { CharacterState } from '../../state/state.js';
import { skippingCondition } from '../traits/conditions.js';
import { fireTriggers } from '../traits/triggers.js';
import { intervention } from './intervening.js';

function deflects(frame: Frame, bearer: CharacterState, way: 'parries' | 'reflects'): boolean {
  if (!intervention(frame, bearer, way, frame.user)) return false;
  const { id: character, name } = bearer;
  const reflected = way === 'reflects';
  frame.scene.events?.push({
    type: 'deflected',
    character,
    name,
    reflected,
    cause: causeOf(frame),
  });
  return true;
}

/** Whom a strike at `target` lands on: `target`, the user if it is reflected, and nobody if it is parried. */
export function afterDeflecting(frame: Frame, target: CharacterState): CharacterState | null {
  const { scene, user, action } = frame;
  if (target === user || frame.isReaction || action!.onlyUses) return target;
  if (skippingCondition(scene, target) || !deflects(frame, target, 'parries'))
    return deflects(frame, target, 'reflects') ? user : target;
  fireTriggers(scene, target, TRIGGERS.parried, { other: user, amount: 0, action, type: null });
  return null;
}
