import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import type { Frame } from '../../model/frame.js';
import { HOOKS } from '../../model/hooks.js';
import type { Trait } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState, Held } from '../../state/state.js';
import { computeStats, refreshStats } from '../stats/stats.js';

// Keeps a character's hooks, actions and stats in step with the traits that it holds.

export const TOO_MUCH_HELD = `a character may have ${LIMITS.held} conditions, styles and pieces of gear at once`;

const FEW_ACTIONS = 32;

function computeActions(scene: Scene, character: CharacterState): void {
  const { traits, origins } = scene.ruleset;
  const { held, level } = character;
  let actions: number[] = [];
  for (let i = 0; i <= held.length; i++) {
    const grants =
      i < held.length ? traits[held[i]!.trait]!.actions : origins[character.origin]!.actions;
    scene.countWork(grants.length >> 4, 'actions');
    for (const grant of grants) if (grant.level <= level) actions.push(grant.action);
  }
  // Among a few, looking for a repeat is far quicker than making a set.
  if (actions.length > FEW_ACTIONS || actions.some((action, i) => actions.indexOf(action) < i))
    actions = [...new Set(actions)];
  character.actions = actions;
}

function computeHooks({ ruleset }: Scene, character: CharacterState): void {
  let hooks = 0;
  for (const { trait, turns } of character.held) {
    hooks |= ruleset.traits[trait]!.hooks | (turns === null ? 0 : HOOKS.timed);
  }
  character.hooks = hooks;
}

/** Works out all that follows from a character's level, own stats and traits. */
export function recompute(scene: Scene, character: CharacterState): void {
  computeHooks(scene, character);
  computeStats(scene, character);
  computeActions(scene, character);
}

/** `added` is what would be one too many. */
export function requireRoom({ ruleset }: Scene, held: readonly Held[], added?: Trait): void {
  if (!added || held.length <= LIMITS.held) return;
  const counts = ({ trait }: Held): boolean =>
    !['class', 'talent'].includes(ruleset.traits[trait]!.kind);
  if (held.filter(counts).length > LIMITS.held) throw new FaultError(added.path, TOO_MUCH_HELD);
}

/** Gives a character a new list of traits, in which only those in `changed` differ. `frame` is the cause. */
export function setTraits(
  scene: Scene,
  character: CharacterState,
  held: readonly Held[],
  changed: readonly Trait[],
  frame: Frame | null,
): void {
  requireRoom(scene, held, changed[0]);
  character.held = held;
  computeHooks(scene, character);
  let [grants, modifies] = [false, (character.hooks & HOOKS.watches) !== 0];
  for (let i = 0; i < changed.length; i++) {
    const { actions, add, multiply } = changed[i]!;
    grants ||= actions.length > 0;
    modifies ||= add.length + multiply.length > 0;
  }
  if (grants) computeActions(scene, character);
  if (modifies) refreshStats(scene, character, frame);
}
