import type { EncounterInfo } from '@turnwright/game-core';
import type { Match } from './match.js';

/** How the game meets its player: on a full screen, or in plain lines. */
export interface Ui {
  /** The key of an encounter or a campaign, or null if the player leaves. */
  chooseEncounter(
    title: string,
    encounters: readonly EncounterInfo[],
    question?: string,
  ): Promise<string | null>;
  /** Plays until the game is over or the player leaves. */
  play(match: Match, isResumed: boolean): Promise<void>;
  close(): void;
}
