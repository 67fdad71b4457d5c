// Apart from games.ts, so that a page that only shows a game does not load the stored formats' schemas.
import { restoreCampaign, restoreState, type Ruleset } from '@turnwright/game-core';
import { isMapping } from '@turnwright/game-core/internal/format';
import type { AnyState } from './games.js';

/** Throws if it is not a stored state of these rules. */
export function restoreAny(ruleset: Ruleset, stored: unknown): AnyState {
  return isMapping(stored) && 'campaign' in stored
    ? restoreCampaign(ruleset, stored)
    : restoreState(ruleset, stored);
}
