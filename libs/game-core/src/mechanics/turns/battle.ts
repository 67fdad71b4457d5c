import { TRIGGERS } from '../../model/hooks.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { NONE, type CharacterState } from '../../state/state.js';
import { defeat } from '../health/defeat.js';
import { benchTheRest, pickReserve } from '../roster/reserves.js';
import { fireForEach, fireTriggers } from '../traits/triggers.js';
import { runHappenings } from './happenings.js';
import { endGame, lastTeamStanding, endIfDecided } from './outcome.js';
import { mayAct } from './turns.js';
import { hasFallen, isOnField, isPresent } from '../../state/presence.js';

// A fight from its start to its end, under whichever way of taking turns its rules have.

export function startBattle(scene: Scene): void {
  const { ruleset, state } = scene;
  scene.beginCommand();
  benchTheRest(scene);
  // Those who come on during `battleStart` enter then.
  const starters = ruleset.hooks & TRIGGERS.entered ? state.characters.filter(isOnField) : [];
  fireForEach(scene, TRIGGERS.battleStart);
  for (const starter of starters) fireTriggers(scene, starter, TRIGGERS.entered);
  runHappenings(scene, TRIGGERS.battleStart);
  scene.mayBeDecided = true;
  if (!endIfDecided(scene)) ruleset.turns.advance(scene);
}

/** A checked action, or with null a wait, and all that follows until the next choice. For one who is being replaced, only the `target` counts. */
export function takeTurn(
  scene: Scene,
  user: CharacterState,
  action: Action | null,
  target: CharacterState | null,
  values?: readonly number[],
): void {
  const { turns } = scene.ruleset;
  scene.beginCommand();
  if (!scene.state.replacing) return turns.take(scene, user, action, target, values);
  if (scene.state.phase === 'playing') scene.standIns = new Map();
  pickReserve(scene, user, target);
  turns.advance(scene);
}

/** Moves a running game on after a change from outside, which may have felled whoever was to act. */
export function resume(scene: Scene): void {
  const current = scene.state.characters[scene.state.current];
  if (!current || endIfDecided(scene)) return;
  if (scene.state.replacing) {
    // It may have been revived, or its reserves felled.
    Object.assign(scene.state, { replacing: undefined, current: NONE });
    scene.ruleset.turns.advance(scene);
  } else if (!mayAct(scene, current)) scene.ruleset.turns.passOver(scene, current);
}

/** With one rival left that team wins. With more, the conceding team falls and the rest fight on. */
export function concede(scene: Scene, team: string): void {
  const { state } = scene;
  const index = state.teams.indexOf(team);
  scene.events?.push({ type: 'conceded', team });
  const winner = lastTeamStanding(scene, index);
  if (winner !== undefined) return endGame(scene, winner);
  state.conceded = [...state.conceded, team];
  for (const character of state.characters) {
    if (character.team === index && isPresent(character) && !hasFallen(character))
      defeat(scene, character, null);
  }
}
