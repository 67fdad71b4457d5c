import type { Action } from '../model/ruleset.js';
import { NONE, type CharacterState } from '../state/state.js';
import { useAction } from './actions.js';
import { conditionFields, skippingCondition } from './conditions.js';
import { coolDown } from './cooldowns.js';
import { defeat } from './defeat.js';
import { countDownOwn, countDownSourced } from './durations.js';
import { HOOKS, TRIGGERS } from '../model/hooks.js';
import { endGame, lastTeamStanding, settle } from './outcome.js';
import { beginRound, fireForAll, takesTurn } from './rounds.js';
import type { Scene } from '../model/scene.js';
import { fireTriggers } from './triggers.js';

function countDownSourcedBy(scene: Scene, character: CharacterState): void {
  countDownSourced(scene, (source) => source === character);
}

/** Says whether the character now has a choice to make. */
function beginTurn(scene: Scene, character: CharacterState): boolean {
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

function countDown(scene: Scene, character: CharacterState): void {
  scene.state.current = NONE;
  if (character.hooks & HOOKS.timed) countDownOwn(scene, character);
  if (character.spent.length > 0) coolDown(character);
}

function endTurn(scene: Scene, character: CharacterState): void {
  if (settle(scene)) return;
  if (takesTurn(scene.state, character)) fireTriggers(scene, character, TRIGGERS.turnEnd);
  if (settle(scene)) return;
  countDown(scene, character);
  settle(scene);
}

/** Plays on until someone has a choice to make, or the game is over. */
function advance(scene: Scene): void {
  const { state } = scene;
  while (state.outcome === null) {
    if (state.place >= state.order.length && beginRound(scene)) return;
    const character = state.characters[state.order[state.place++]!]!;
    if (!takesTurn(state, character)) continue;
    if (beginTurn(scene, character) || state.outcome !== null) return;
    scene.countWork(1, 'turns');
    endTurn(scene, character);
  }
}

export function startBattle(scene: Scene): void {
  scene.beginCommand();
  scene.unsettled = true;
  if (!fireForAll(scene, TRIGGERS.battleStart)) advance(scene);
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
  const free = scene.ruleset.turns === null;
  // Under free turns, durations and cooldowns count a character's own actions and waits.
  if (free && scene.ruleset.hooks & HOOKS.sourceClock) countDownSourcedBy(scene, user);
  scene.state.current = user.index;
  if (action) useAction(scene, user, action, target, values);
  else scene.events?.push({ type: 'waited', character: user.id, name: user.name });
  if (free) return countDown(scene, user);
  endTurn(scene, user);
  advance(scene);
}

/** Moves a running game on after a change from outside, which may have felled whoever was to act. */
export function resume(scene: Scene): void {
  const { state } = scene;
  const current = state.characters[state.current];
  if (!current || settle(scene)) return;
  if (takesTurn(state, current) && !skippingCondition(scene, current)) return;
  endTurn(scene, current);
  advance(scene);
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
