// What a host checks on every command, for access and limits. A view would cost more than the move.
import type { Ruleset } from '@turnwright/game-core';
import { findCharacter } from '@turnwright/game-core/internal/engine';
import { fieldOf, fightOf, isOnRoad, seatOf, teamsOf } from './games.js';
import type { AnyState } from './kinds/kind.js';

/** The seat that plays a character. Null for one with no team, and undefined if nobody has this id. */
export function teamOf(state: AnyState, id: string): string | null | undefined {
  const field = fieldOf(state);
  const character = findCharacter(field, id);
  if (isOnRoad(state)) return character && teamsOf(state)[0];
  const team = character && (field.teams[character.team] ?? null);
  return team && seatOf(state, team);
}

/** The counts that a host holds to its limits. */
export interface GameSize {
  readonly characters: number;
  /** The most actions that any one character has learned. */
  readonly mostLearned: number;
  /** How many pairs of an action and a target a view tries, to list its `actions`. */
  readonly choices: number;
}

/** A game's counts, without the cost of a view. */
export function sizeOf({ turns }: Ruleset, state: AnyState): GameSize {
  const fight = fightOf(state);
  const { characters } = fight;
  const mostLearned = characters.reduce((most, { learned }) => Math.max(most, learned.length), 0);
  const actions = turns
    .actors(fight)
    .reduce((sum, actor) => sum + actor.actions.length + actor.learned.length, 0);
  return { characters: characters.length, mostLearned, choices: actions * characters.length };
}
