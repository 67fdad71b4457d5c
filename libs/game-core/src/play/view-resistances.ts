import { multiplierOf } from '../mechanics/health/resistance.js';
import { FaultError, unlessFault } from '../model/fault.js';
import type { Frame } from '../model/frame.js';
import { HOOKS } from '../model/hooks.js';
import type { DamageKind, Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import type { CharacterState, GameState } from '../state/state.js';

/** A type of damage that a character takes more or less of. */
export interface Resistance {
  readonly key: string;
  readonly name: string;
  /** The multiplier. Null when it depends on the attacker, the action or chance. */
  readonly takes: number | null;
}

function unknowable(): never {
  throw new FaultError('view', 'only a hit can tell');
}

function takesFromAnyone(scene: Scene, character: CharacterState, type: DamageKind): number {
  const frame: Frame = Object.create(scene.scratchFrame(character), {
    target: { get: unknowable },
    action: { get: unknowable },
  });
  frame.damageType = type;
  return multiplierOf(frame);
}

export function resistancesOf(
  ruleset: Ruleset,
  state: GameState,
  character: CharacterState,
): Resistance[] {
  if (!(character.hooks & HOOKS.takes)) return [];
  const scene = new Scene(ruleset, state);
  scene.dice = { roll: unknowable, chance: unknowable };
  return ruleset.damageTypes
    .map((type) => ({
      key: type.key,
      name: type.name,
      takes: unlessFault(() => takesFromAnyone(scene, character, type), null),
    }))
    .filter(({ takes }) => takes !== 1);
}
