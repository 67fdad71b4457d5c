import { NONE, type GameState } from '../../state/state.js';
import type { Scene } from '../../model/scene.js';
import { countLastTurn } from '../traits/durations.js';
import { fireTriggers } from '../traits/triggers.js';
import { TRIGGERS } from '../../model/hooks.js';
import { isStanding } from '../../state/presence.js';

export function endGame(scene: Scene, winner: string | null): void {
  const { state } = scene;
  state.outcome = { winner };
  if (state.current !== NONE) countLastTurn(scene, state.characters[state.current]!);
  state.current = NONE;
  state.pending = undefined;
  scene.events?.push({ type: 'gameEnded', winner, round: state.round });
}

/** Conditions may still end then, and give back what they lent, but damage fells nobody, and nobody is revived or summoned. */
export const isOver = ({ state }: Scene): boolean => state.outcome !== null;

/** The only team with someone alive, null when there is none, and undefined when there are several. */
export function lastTeamStanding(state: GameState, leavingOut = NONE): string | null | undefined {
  let standing = NONE;
  for (const character of state.characters) {
    const { team } = character;
    if (!isStanding(character) || team === leavingOut) continue;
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
      if (test(scene.scratchFrame(scene.ruleset.nobody)) && !scene.state.conceded.includes(team))
        return team;
    }
  }
  return lastTeamStanding(scene.state);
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
