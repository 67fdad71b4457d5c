import type { Match } from './match.js';
import type { Named } from './words.js';

/** A game to play, or a way to begin one, in the words that the player reads. */
export interface GameChoice extends Named {
  readonly id: string;
  readonly description: string | null;
  readonly difficulty: string | null;
  /** A line for each team. */
  readonly roster: readonly string[];
}

/** How the game meets its player: on a full screen, or in plain lines. */
export interface Ui {
  /** Null if the player leaves. */
  chooseGame(question: string, choices: readonly GameChoice[]): Promise<GameChoice | null>;
  /** Plays until the game is over or the player leaves. */
  play(match: Match, isResumed: boolean): Promise<void>;
  close(): void;
}
