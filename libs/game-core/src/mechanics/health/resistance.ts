// How much a character takes of each type of damage.
import { finite } from '../../model/fault.js';
import { actionOf, type Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { DamageKind } from '../../model/ruleset.js';
import type { CharacterState } from '../../state/state.js';
import { sourceOf } from '../traits/absent-sources.js';

/** The product of the multipliers that the frame's user has for its type of damage. */
export function multiplierOf(frame: Frame): number {
  const { ruleset } = frame.scene;
  const { held } = frame.user;
  let product = 1;
  for (let i = 0; i < held.length; i++) {
    const { trait, source } = held[i]!;
    const { hooks, takes } = ruleset.traits[trait]!;
    const multiplier = hooks & HOOKS.takes && takes[frame.damageType!.index];
    if (!multiplier) continue;
    frame.source = sourceOf(frame.scene, frame.user, source);
    product = ruleset.arithmetic.tidy(product * multiplier(frame));
  }
  return finite(product, 'damage');
}

/** The target's multiplier for the hit's type of damage. */
export function takesOf(hit: Frame, dealer: CharacterState, target: CharacterState): number {
  if (!(target.hooks & HOOKS.takes)) return 1;
  hit.scene.countWork(target.held.length >> 2, 'damage');
  hit.user = target;
  hit.target = dealer;
  const takes = multiplierOf(hit);
  hit.user = dealer;
  return takes;
}

/** Of the types that the dealer `deals`, the one that the target takes most of. */
export function typeDealt(
  frame: Frame,
  dealer: CharacterState,
  target: CharacterState,
): DamageKind | undefined {
  const { scene } = frame;
  const { traits, damageTypes } = scene.ruleset;
  let [best, most]: [DamageKind | undefined, number] = [undefined, -Infinity];
  for (let i = 0; i < dealer.held.length; i++)
    for (const index of traits[dealer.held[i]!.trait]!.deals) {
      const hit = scene.scratchFrame(dealer, actionOf(frame));
      hit.damageType = damageTypes[index]!;
      const takes = takesOf(hit, dealer, target);
      if (takes > most) [best, most] = [damageTypes[index], takes];
    }
  return best;
}
