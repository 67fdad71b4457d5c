import type { Fault, GameEvent, Ruleset } from '@turnwright/game-core';
import { faultResult, seedRandom } from '@turnwright/game-core/internal/engine';
import { CampaignRunner } from '../campaigns/runner.js';
import { Battlefield } from './battle.js';
import { isCampaign, matchupOf, type Players } from './matchup.js';

export interface WatchOptions extends Players {
  readonly encounter: string;
  /** A battle's own seed, as a report or a fault gives it. */
  readonly seed: string;
}

/** Everything that happened in one simulated battle or campaign, up to its fault if it has one. */
export function watchBattle(
  ruleset: Ruleset,
  options: WatchOptions,
): { readonly events: GameEvent[]; readonly fault: Fault | null } {
  const events: GameEvent[] = [];
  const matchup = matchupOf(ruleset, options.encounter, options);
  const random = seedRandom(options.seed);
  try {
    if (isCampaign(matchup.encounter))
      new CampaignRunner(matchup, matchup.encounter, events).play(random);
    else new Battlefield(matchup, null, events).fight(random);
    return { events, fault: null };
  } catch (error) {
    return { events, fault: faultResult(error).fault! };
  }
}
