import { NONE, type CharacterState } from '../../state/state.js';
import type { Scene } from '../../model/scene.js';
import { countLastTurn } from '../traits/durations.js';
import { fireForEach, fireTriggers } from '../traits/triggers.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import { hasFled, isOnField, isStanding, takesAPlace } from '../../state/presence.js';

export function endGame(scene: Scene, winner: string | null): void {
  const { state } = scene;
  const fled =
    scene.ruleset.hooks & HOOKS.flight
      ? state.teams.filter((_, team) => hasTeamFled(scene, team))
      : [];
  state.outcome = fled.length > 0 ? { winner, fled } : { winner };
  fireForEach(scene, TRIGGERS.battleEnd);
  if (state.current !== NONE) countLastTurn(scene, state.characters[state.current]!);
  state.current = NONE;
  state.pending = state.phase = state.replacing = state.picks = undefined;
  scene.events?.push({ type: 'gameEnded', ...state.outcome, round: state.round });
}

/** Conditions may still end then, and give back what they lent, but damage fells nobody, and nobody is revived or summoned. */
export const isOver = ({ state }: Scene): boolean => state.outcome !== null;

/** False once a fight is over, and for a party on the road. */
export const isUnderWay = (scene: Scene): boolean =>
  !isOver(scene) && (scene.state.teams.length > 1 || !scene.ruleset.turns.isFight);

/** Where nobody is replaced, reserves alone do not keep a team in the game. */
function fightsOn({ ruleset }: Scene, character: CharacterState): boolean {
  return isStanding(character) && (isOnField(character) || ruleset.turns.replaces);
}

/** Whether a team is out of the fight, and some of its members got away. */
function hasTeamFled(scene: Scene, team: number): boolean {
  const members = scene.state.characters.filter((one) => one.team === team);
  return (
    members.some((one) => hasFled(one) && takesAPlace(one)) &&
    !members.some((one) => fightsOn(scene, one))
  );
}

/** The only team with someone alive, null when there is none, and undefined when there are several. */
export function lastTeamStanding(scene: Scene, leavingOut = NONE): string | null | undefined {
  const { state } = scene;
  let standing = NONE;
  for (const character of state.characters) {
    const { team } = character;
    if (!fightsOn(scene, character) || team === leavingOut) continue;
    // It may have gained a member since, or had one revived.
    if (state.conceded.length > 0 && state.conceded.includes(state.teams[team]!)) continue;
    if (standing !== NONE && standing !== team) return undefined;
    standing = team;
  }
  return standing === NONE ? null : state.teams[standing];
}

function findWinner(scene: Scene): string | null | undefined {
  const wins = scene.encounter?.wins;
  if (!wins?.length) scene.mayBeDecided = false;
  else {
    for (const { team, test } of wins) {
      if (!test(scene.scratchFrame(scene.ruleset.nobody))) continue;
      const { conceded, teams } = scene.state;
      if (!conceded.includes(team) && !hasTeamFled(scene, teams.indexOf(team))) return team;
    }
  }
  return lastTeamStanding(scene);
}

function fireWon(scene: Scene, winner: string): void {
  const { state } = scene;
  // It is over by now, so these triggers cannot undo it.
  state.outcome = { winner };
  for (const character of state.characters)
    if (state.teams[character.team] === winner) fireTriggers(scene, character, TRIGGERS.won);
}

/** Ends the game if it is won or drawn, and says whether it is over. */
export function endIfDecided(scene: Scene): boolean {
  if (!scene.mayBeDecided) return false;
  const winner = findWinner(scene);
  if (winner === undefined) return false;
  if (winner !== null && scene.ruleset.hooks & TRIGGERS.won) fireWon(scene, winner);
  endGame(scene, winner);
  return true;
}
