import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import { HOOKS } from '../../model/hooks.js';
import type { Encounter, Ruleset } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { hasFled, isAlive, isInReserve, isOnField } from '../../state/presence.js';
import { NONE, type CharacterState, type GameState } from '../../state/state.js';
import { endIfDecided } from '../turns/outcome.js';
import { changePlaces, takesAPlace } from './field.js';

// Who waits in reserve, and who takes the place of one who has fallen or fled.

/** How many of a team may be on the field. */
export const activeOf = ({ turns }: Ruleset, encounter: Encounter | null, team: string): number =>
  encounter?.active.get(team) ?? turns.active;

const placesOf = ({ ruleset, encounter, state }: Scene, team: number): number =>
  activeOf(ruleset, encounter, state.teams[team]!);

const membersOf = ({ characters }: GameState, team: number): CharacterState[] =>
  characters.filter((one) => one.team === team && takesAPlace(one));

/** Those who could come on for a team, as listed. */
export const reservesOf = (state: GameState, team: number): CharacterState[] =>
  membersOf(state, team).filter((one) => isInReserve(one) && isAlive(one));

function bench(scene: Scene, member: CharacterState): void {
  member.offField = 'reserve';
  scene.events?.push({ type: 'benched', character: member.id, name: member.name });
}

/** The members of one team for whom there is no place. The living take the places first, as listed. */
export function leftOver(team: readonly CharacterState[], places: number): CharacterState[] {
  const members = team.filter((one) => takesAPlace(one) && isOnField(one));
  return [...members.filter(isAlive), ...members.filter((one) => !isAlive(one))].slice(places);
}

/** As a fight begins. */
export function benchTheRest(scene: Scene): void {
  if (!(scene.ruleset.hooks & HOOKS.reserves)) return;
  for (const team of scene.state.teams.keys())
    for (const member of leftOver(membersOf(scene.state, team), placesOf(scene, team)))
      bench(scene, member);
}

/** For one whom a referee adds to a running fight. */
export function benchIfFull(scene: Scene, newcomer: CharacterState): void {
  const fielded = membersOf(scene.state, newcomer.team).filter(isOnField).filter(isAlive);
  if (fielded.length > placesOf(scene, newcomer.team)) bench(scene, newcomer);
}

/** Someone who has fallen or fled, and whose place a reserve could take. */
function findVacancy(scene: Scene): CharacterState | undefined {
  const { state } = scene;
  for (const team of state.teams.keys()) {
    if (reservesOf(state, team).length === 0) continue;
    const members = membersOf(state, team);
    const fielded = members.filter(isOnField);
    if (fielded.filter(isAlive).length >= placesOf(scene, team)) continue;
    const leaver = fielded.find((one) => !isAlive(one)) ?? members.findLast(hasFled);
    if (leaver) return leaver;
  }
  return undefined;
}

/** Carries out a team's choice. With none, the first reserve comes on. */
export function sendIn(scene: Scene, leaver: CharacterState, chosen: CharacterState | null): void {
  const { state } = scene;
  state.replacing = undefined;
  state.current = NONE;
  state.turnActions = (state.turnActions ?? 0) + 1;
  if (state.turnActions > 2 * LIMITS.members)
    throw new FaultError(
      'turns.active',
      'reserves come on and fall without end. Stop an `entered` or `defeated` trigger from reviving them',
    );
  changePlaces(scene, leaver, chosen ?? reservesOf(state, leaver.team)[0]!, null);
  endIfDecided(scene);
}

function fillVacancies(scene: Scene): boolean {
  const { state } = scene;
  for (let leaver; state.outcome === null && (leaver = findVacancy(scene));) {
    if (reservesOf(state, leaver.team).length === 1) sendIn(scene, leaver, null);
    else {
      state.replacing = true;
      state.current = leaver.index;
      scene.events?.push({ type: 'replacing', character: leaver.id, name: leaver.name });
      return true;
    }
  }
  state.turnActions = undefined;
  return state.outcome !== null;
}

/** Between turns. Says whether play stops here: for a team to choose a reserve, or since the game is over. */
export function stopsToReplace(scene: Scene): boolean {
  const { hooks, turns } = scene.ruleset;
  return (hooks & HOOKS.reserves) !== 0 && turns.replaces && fillVacancies(scene);
}
