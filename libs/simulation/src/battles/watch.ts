import type { Fault, GameEvent, Ruleset } from '@turnwright/game-core';
import { faultResult, seedRandom } from '@turnwright/game-core/internal/engine';
import { kindOf } from './kinds.js';
import { matchupOf, type Matchup, type Players } from './matchup.js';

/** Which battle to play again. */
export interface WatchOptions extends Players {
  readonly encounter: string;
  /** A battle's own seed, as a report or a fault gives it. */
  readonly seed: string;
}

/** Plays one battle or campaign of a run again, into `events`. */
export function replay(matchup: Matchup, seed: string, events: GameEvent[]): void {
  kindOf(matchup).replay(seedRandom(seed), events);
}

/** Everything that happened in one simulated battle or campaign, up to its fault if it has one. */
export function watchBattle(
  ruleset: Ruleset,
  options: WatchOptions,
): { readonly events: GameEvent[]; readonly fault: Fault | null } {
  const events: GameEvent[] = [];
  const matchup = matchupOf(ruleset, options.encounter, options);
  try {
    replay(matchup, options.seed, events);
    return { events, fault: null };
  } catch (error) {
    return { events, fault: faultResult(error).fault! };
  }
}
