import type { Action } from '../model/ruleset.js';
import { NONE, type CharacterState } from '../state/state.js';
import { useAction } from './actions.js';
import { conditionFields, skippingCondition } from './conditions.js';
import { coolDown } from './cooldowns.js';
import { countDownOwn, countDownSourced } from './durations.js';
import { HOOKS, TRIGGERS } from '../model/hooks.js';
import { settle } from './outcome.js';
import { takesTurn } from './rounds.js';
import type { Scene } from '../model/scene.js';
import { fireTriggers } from './triggers.js';

export function countDownSourcedBy(scene: Scene, character: CharacterState): void {
  countDownSourced(scene, (source) => source === character);
}

/** Says whether the character now has a choice to make. */
export function beginTurn(scene: Scene, character: CharacterState): boolean {
  const { state } = scene;
  state.current = character.index;
  scene.events?.push({ type: 'turnStarted', character: character.id, name: character.name });
  scene.turnIsOpening = true;
  if (scene.ruleset.hooks & HOOKS.sourceClock) countDownSourcedBy(scene, character);
  fireTriggers(scene, character, TRIGGERS.turnStart);
  scene.turnIsOpening = false;
  if (settle(scene) || !takesTurn(state, character) || character.bystander) return false;
  const skipping = skippingCondition(scene, character);
  if (skipping)
    scene.events?.push({ type: 'turnSkipped', ...conditionFields(character, skipping) });
  return !skipping;
}

export function countDown(scene: Scene, character: CharacterState): void {
  scene.state.current = NONE;
  if (character.hooks & HOOKS.timed) countDownOwn(scene, character);
  if (character.spent.length > 0) coolDown(character);
}

export function endTurn(scene: Scene, character: CharacterState): void {
  if (settle(scene)) return;
  if (takesTurn(scene.state, character)) fireTriggers(scene, character, TRIGGERS.turnEnd);
  if (settle(scene)) return;
  countDown(scene, character);
  settle(scene);
}

/** A checked action, or with null a wait. */
export function playMove(
  scene: Scene,
  user: CharacterState,
  action: Action | null,
  target: CharacterState | null,
  values?: readonly number[],
): void {
  if (action) useAction(scene, user, action, target, values);
  else scene.events?.push({ type: 'waited', character: user.id, name: user.name });
}

/** Whether a character whose turn it is may still do anything with it. */
export function mayAct(scene: Scene, character: CharacterState): boolean {
  return (
    takesTurn(scene.state, character) &&
    !character.bystander &&
    !skippingCondition(scene, character)
  );
}

/** Decides who is to choose next, and when what they chose is played. */
export interface Scheduler {
  /** Plays on until someone has a choice to make, or the game is over. */
  advance(scene: Scene): void;
  /** Takes a checked move, and all that follows until the next choice. */
  take: typeof playMove;
  /** Moves on from someone who was to choose, and no longer can. */
  passOver(scene: Scene, character: CharacterState): void;
}
