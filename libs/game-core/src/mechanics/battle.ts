import { TRIGGERS, HOOKS } from '../model/hooks.js';
import type { Action } from '../model/ruleset.js';
import type { Scene } from '../model/scene.js';
import { NONE, type CharacterState } from '../state/state.js';
import { CHOOSE_FIRST } from './choose-first.js';
import { defeat } from './defeat.js';
import { IN_TURN } from './in-turn.js';
import { endGame, lastTeamStanding, settle } from './outcome.js';
import { fireForAll } from './rounds.js';
import { countDown, countDownSourcedBy, mayAct, playMove, type Scheduler } from './turns.js';

// A fight from its start to its end, under whichever way of taking turns its rules have.

const schedulerOf = ({ ruleset }: Scene): Scheduler =>
  ruleset.turns!.choosesFirst ? CHOOSE_FIRST : IN_TURN;

export function startBattle(scene: Scene): void {
  scene.beginCommand();
  scene.unsettled = true;
  if (!fireForAll(scene, TRIGGERS.battleStart)) schedulerOf(scene).advance(scene);
}

/** A checked action, or with null a wait, and all that follows until the next choice. */
export function takeTurn(
  scene: Scene,
  user: CharacterState,
  action: Action | null,
  target: CharacterState | null,
  values?: readonly number[],
): void {
  const { state, ruleset } = scene;
  scene.beginCommand();
  if (ruleset.turns !== null) return schedulerOf(scene).take(scene, user, action, target, values);
  // Under free turns, durations and cooldowns count a character's own actions and waits.
  const counts = action?.endsTurn !== false;
  if (counts && ruleset.hooks & HOOKS.sourceClock) countDownSourcedBy(scene, user);
  state.current = counts ? user.index : NONE;
  playMove(scene, user, action, target, values);
  if (counts) countDown(scene, user);
}

/** Moves a running game on after a change from outside, which may have felled whoever was to act. */
export function resume(scene: Scene): void {
  const current = scene.state.characters[scene.state.current];
  if (current && !settle(scene) && !mayAct(scene, current))
    schedulerOf(scene).passOver(scene, current);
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
    if (character.team === index && !character.fallen) defeat(scene, character, null);
  }
}
