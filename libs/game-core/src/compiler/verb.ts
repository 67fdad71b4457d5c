import type { EffectDefinition } from '../format/effects.js';
import type { Scope } from '../formulas/scope.js';
import type { Frame } from '../model/frame.js';
import type { CharacterState } from '../state/state.js';
import type { Context } from './context.js';

export interface EffectScope extends Scope {
  /** Whether an effect reaches the fallen here, although its verb does not everywhere. */
  readonly alsoForFallen?: (effect: EffectDefinition) => boolean;
  /** In the trigger `ended`. */
  readonly isEnded?: boolean;
  /** Whether the target may be in reserve. */
  readonly isForReserve?: boolean;
}

/** What a verb does to one recipient. */
export type VerbRunner = (frame: Frame, recipient: CharacterState) => void;

/** `given` is the effect's `to`, or that of its branch. */
type OfEffect<Result> = (
  effect: EffectDefinition,
  context: Context,
  scope: EffectScope,
  given?: string,
) => Result;

export interface Verb {
  /** The other keys that it takes. */
  readonly takes?: readonly (keyof EffectDefinition)[];
  readonly reachesFallen?: true;
  /** Who it is for, where that is not simply `to`. */
  readonly recipient?: OfEffect<string>;
  readonly compile: OfEffect<VerbRunner>;
}
