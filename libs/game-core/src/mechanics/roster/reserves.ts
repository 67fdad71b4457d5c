import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import { HOOKS } from '../../model/hooks.js';
import type { Encounter, Ruleset } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import {
  hasArrived,
  isAlive,
  isFielded,
  isInReserve,
  isOnField,
  takesAPlace,
} from '../../state/presence.js';
import { NONE, type CharacterState, type GameState } from '../../state/state.js';
import { endIfDecided } from '../turns/outcome.js';
import { changePlaces } from './field.js';

// Who waits in reserve, and who takes the place of one who has fallen or fled.

/** How many of a team may be on the field. */
export const activeOf = ({ turns }: Ruleset, encounter: Encounter | null, team: string): number =>
  encounter?.active.get(team) ?? turns.active;

/** A latecomer brings a place with it. */
function placesOf({ ruleset, encounter, state }: Scene, team: number): number {
  const late = membersOf(state, team).filter(
    (one) => hasArrived(one) && encounter?.latecomers.has(one.id),
  );
  return activeOf(ruleset, encounter, state.teams[team]!) + late.length;
}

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
export function toBeBenched(team: readonly CharacterState[], places: number): CharacterState[] {
  const members = team.filter((one) => takesAPlace(one) && isOnField(one));
  return [...members.filter(isAlive), ...members.filter((one) => !isAlive(one))].slice(places);
}

/** As a fight begins. */
export function benchTheRest(scene: Scene): void {
  if (!(scene.ruleset.hooks & HOOKS.reserves)) return;
  for (const team of scene.state.teams.keys())
    for (const member of toBeBenched(membersOf(scene.state, team), placesOf(scene, team)))
      bench(scene, member);
}

/** For one whom a referee adds to a running fight. */
export function benchIfFull(scene: Scene, newcomer: CharacterState): void {
  const fielded = membersOf(scene.state, newcomer.team).filter(isFielded);
  if (fielded.length > placesOf(scene, newcomer.team)) bench(scene, newcomer);
}

/** One of the team who has fallen or fled, and whose place a reserve could take. */
function findVacancy(scene: Scene, team: number): CharacterState[] {
  const members = membersOf(scene.state, team);
  const leaver = members.find((one) => one.leftAPlace || (isOnField(one) && !isAlive(one)));
  if (!leaver || reservesOf(scene.state, team).length === 0) return [];
  return members.filter(isFielded).length < placesOf(scene, team) ? [leaver] : [];
}

/** Notes a team's choice. With none, it is the first reserve. */
export function pickReserve(
  { state }: Scene,
  leaver: CharacterState,
  chosen: CharacterState | null,
): void {
  state.replacing = undefined;
  state.current = NONE;
  state.picks = [...(state.picks ?? []), (chosen ?? reservesOf(state, leaver.team)[0]!).index];
}

/** Who is to take the place. Undefined while the team has a choice to make. */
function successorOf(state: GameState, leaver: CharacterState): CharacterState | undefined {
  const reserves = reservesOf(state, leaver.team);
  return reserves.find(({ index }) => reserves.length === 1 || state.picks?.includes(index));
}

function sendIn(scene: Scene, leaver: CharacterState): void {
  const { state } = scene;
  const successor = successorOf(state, leaver)!;
  state.picks = state.picks?.filter((index) => index !== successor.index);
  state.turnActions = (state.turnActions ?? 0) + 1;
  if (state.turnActions > 2 * LIMITS.members)
    throw new FaultError(
      'turns.active',
      'reserves come on and fall without end. Stop an `entered` or `defeated` trigger from reviving them',
    );
  changePlaces(scene, leaver, successor, null);
  endIfDecided(scene);
}

/** Every team chooses before any reserve comes on, so that none answers another's choice. */
function fillVacancies(scene: Scene): boolean {
  const { state } = scene;
  while (state.outcome === null) {
    const leavers = state.teams.flatMap((_, team) => findVacancy(scene, team));
    if (leavers.length === 0) break;
    const asked = leavers.find((leaver) => !successorOf(state, leaver));
    if (asked) {
      state.replacing = true;
      state.current = asked.index;
      scene.events?.push({ type: 'replacing', character: asked.id, name: asked.name });
      return true;
    }
    const isPicked = (leaver: CharacterState): boolean =>
      state.picks?.includes(successorOf(state, leaver)!.index) === true;
    sendIn(scene, leavers.find(isPicked) ?? leavers[0]!);
  }
  state.turnActions = state.picks = undefined;
  return state.outcome !== null;
}

/** Between turns. Says whether play stops here: for a team to choose a reserve, or since the game is over. */
export function stopsToReplace(scene: Scene): boolean {
  const { hooks, turns } = scene.ruleset;
  return (hooks & HOOKS.reserves) !== 0 && turns.replaces && fillVacancies(scene);
}
