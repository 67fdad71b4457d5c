// What a host checks on every command, for access and limits. A view would cost more than the move.
import type { GameState, Ruleset } from '@turnwright/game-core';
import { findCharacter } from '@turnwright/game-core/internal/engine';

export function teamsOf(state: GameState): readonly string[] {
  return state.teams;
}

/** Null for a character with no team, and undefined if nobody has this id. */
export function teamOf(state: GameState, id: string): string | null | undefined {
  const character = findCharacter(state, id);
  return character && (state.teams[character.team] ?? null);
}

export interface GameSize {
  readonly characters: number;
  /** The most actions that any one character has learned. */
  readonly mostLearned: number;
  /** How many pairs of an action and a target a view tries, to list its `actions`. */
  readonly choices: number;
}

export function sizeOf({ turns }: Ruleset, { characters, current }: GameState): GameSize {
  let [mostLearned, actions] = [0, 0];
  for (const { index, actions: own, learned } of characters) {
    mostLearned = Math.max(mostLearned, learned.length);
    if (turns === null || index === current) actions += own.length + learned.length;
  }
  return { characters: characters.length, mostLearned, choices: actions * characters.length };
}
