import type { Fault, GameEvent, Ruleset } from '@turnwright/game-core';
import { faultResult, seedRandom } from '@turnwright/game-core/internal/engine';
import { CampaignRunner } from '../campaigns/runner.js';
import { Battlefield } from './battle.js';
import { isCampaign, matchupOf, type Matchup, type Players } from './matchup.js';

export interface WatchOptions extends Players {
  readonly encounter: string;
  /** A battle's own seed, as a report or a fault gives it. */
  readonly seed: string;
}

/** Plays one battle or campaign of a run again, into `events`. */
export function replay(matchup: Matchup, seed: string, events: GameEvent[]): void {
  const random = seedRandom(seed);
  if (isCampaign(matchup.encounter))
    new CampaignRunner(matchup, matchup.encounter, events).play(random);
  else new Battlefield(matchup, null, events).fight(random);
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
