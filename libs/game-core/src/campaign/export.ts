import type { NewCharacter } from '../model/commands.js';
import type { Ruleset } from '../model/ruleset.js';
import { exportFromFight, type ExportOptions } from '../play/export.js';
import type { GameState } from '../state/state.js';
import type { CampaignState } from './state.js';

/**
 * A character as JSON, by keys, which `add`, `startGame` and `startCampaign` take as it is. Cooldowns,
 * uses and an encounter's own conditions stay behind. Of a campaign it gives one who is in the fight
 * under way, or else a member of the party. Throws a `RangeError` if nobody has this id.
 */
export function exportCharacter(
  ruleset: Ruleset,
  state: GameState | CampaignState,
  id: string,
  options?: ExportOptions,
): NewCharacter {
  const from = 'campaign' in state ? (state.stage === 'fight' ? state.fight! : state.party) : state;
  return exportFromFight(ruleset, from, id, options);
}
