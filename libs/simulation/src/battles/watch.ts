import type { CampaignState, Fault, GameEvent, GameState, Ruleset } from '@turnwright/game-core';
import { faultResult, seedRandom } from '@turnwright/game-core/internal/engine';
import { kindOf } from './kinds.js';
import type { Players } from './matchup.js';
import {
  campaignMatchup,
  FIGHT_OPTIONS,
  fightMatchup,
  runOf,
  type FightOptions,
} from './simulate.js';

/** Which battle to play again. `encounter` may be a campaign, whose one team is `party`. */
export interface WatchOptions extends Omit<FightOptions, 'state'>, Players {
  readonly state?: GameState | CampaignState;
  /** A battle's own seed, as a report or a fault gives it. */
  readonly seed: string;
}

/** Everything that happened in one simulated battle or campaign, up to its fault if it has one. */
export function watchBattle(
  ruleset: Ruleset,
  options: WatchOptions,
): { readonly events: GameEvent[]; readonly fault: Fault | null } {
  const { seed } = runOf(options, ...FIGHT_OPTIONS);
  const { encounter, teams, state } = options;
  const matchup = (state ? 'campaign' in state : ruleset.campaigns.has(encounter ?? ''))
    ? campaignMatchup(ruleset, {
        ...options,
        campaign: encounter,
        party: teams?.[0]?.members,
        state: state as CampaignState,
      })
    : fightMatchup(ruleset, { ...options, state: state as GameState });
  const events: GameEvent[] = [];
  try {
    kindOf(matchup).replay(seedRandom(seed), events);
    return { events, fault: null };
  } catch (error) {
    return { events, fault: faultResult(error).fault! };
  }
}
