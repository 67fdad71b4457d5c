// What a host checks on every command, for access and limits. A view would cost more than the move.
import type { Ruleset } from '@turnwright/game-core';
import { findCharacter } from '@turnwright/game-core/internal/engine';
import { ENEMIES, PARTY } from '@turnwright/game-core/internal/format';
import { fightOf, isCampaign, seatOf, type AnyState } from './games.js';

/** The seats of a game. */
export function teamsOf(state: AnyState): readonly string[] {
  return isCampaign(state) ? [PARTY, ENEMIES] : state.teams;
}

/** The seat that plays a character. Null for one with no team, and undefined if nobody has this id. */
export function teamOf(state: AnyState, id: string): string | null | undefined {
  if (isCampaign(state) && state.stage !== 'fight') return findCharacter(state.party, id) && PARTY;
  const fight = fightOf(state);
  const character = findCharacter(fight, id);
  const team = character && (fight.teams[character.team] ?? null);
  return team && seatOf(state, team);
}

export interface GameSize {
  readonly characters: number;
  /** The most actions that any one character has learned. */
  readonly mostLearned: number;
  /** How many pairs of an action and a target a view tries, to list its `actions`. */
  readonly choices: number;
}

export function sizeOf({ turns }: Ruleset, state: AnyState): GameSize {
  const fight = fightOf(state);
  const { characters } = fight;
  const mostLearned = characters.reduce((most, { learned }) => Math.max(most, learned.length), 0);
  const actions = turns
    .actors(fight)
    .reduce((sum, actor) => sum + actor.actions.length + actor.learned.length, 0);
  return { characters: characters.length, mostLearned, choices: actions * characters.length };
}
