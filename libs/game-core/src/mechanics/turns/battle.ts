import { TRIGGERS } from '../../model/hooks.js';
import type { Action } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState } from '../../state/state.js';
import { defeat } from '../health/defeat.js';
import { endGame, lastTeamStanding, endIfDecided } from './outcome.js';
import { fireForAll } from './rounds.js';
import { mayAct } from './turns.js';
import { hasFallen } from '../../state/presence.js';

// A fight from its start to its end, under whichever way of taking turns its rules have.

export function startBattle(scene: Scene): void {
  scene.beginCommand();
  scene.mayBeDecided = true;
  if (!fireForAll(scene, TRIGGERS.battleStart)) scene.ruleset.turns.advance(scene);
}

/** A checked action, or with null a wait, and all that follows until the next choice. */
export function takeTurn(
  scene: Scene,
  user: CharacterState,
  action: Action | null,
  target: CharacterState | null,
  values?: readonly number[],
): void {
  scene.beginCommand();
  scene.ruleset.turns.take(scene, user, action, target, values);
}

/** Moves a running game on after a change from outside, which may have felled whoever was to act. */
export function resume(scene: Scene): void {
  const current = scene.state.characters[scene.state.current];
  if (current && !endIfDecided(scene) && !mayAct(scene, current))
    scene.ruleset.turns.passOver(scene, current);
}

/** With one rival left that team wins. With more, the conceding team falls and the rest fight on. */
export function concede(scene: Scene, team: string): void {
  const { state } = scene;
  const index = state.teams.indexOf(team);
  scene.events?.push({ type: 'conceded', team });
  const winner = lastTeamStanding(state, index);
  if (winner !== undefined) return endGame(scene, winner);
  state.conceded = [...state.conceded, team];
  for (const character of state.characters) {
    if (character.team === index && !hasFallen(character)) defeat(scene, character, null);
  }
}
