// The engine's moving parts, for the libraries that play games in place. No app may import them.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { buildTrusted } from '../compiler/build.js';
export type { Action, Encounter, Tactic } from '../model/ruleset.js';
export { payFor, priceAction, useAction } from '../mechanics/actions.js';
export { skippingCondition, turnUnderWay } from '../mechanics/conditions.js';
export { unlessFault } from '../model/fault.js';
export { authorOf, Frame } from '../model/frame.js';
export { HOOKS, TRIGGERS } from '../model/hooks.js';
export { actionsOf, findAction, learnedAction } from '../mechanics/learning.js';
export { settle } from '../mechanics/outcome.js';
export { holderOf, poolValue, startOf } from '../mechanics/pools.js';
export { Scene, type Meter } from '../model/scene.js';
export { recompute } from '../mechanics/holding.js';
export { MAX_HEALTH, MAX_MANA } from '../mechanics/stats.js';
export { areAllies, isLegalTarget } from '../mechanics/targets.js';
export { fireTriggers } from '../mechanics/triggers.js';
export { startBattle, takeTurn } from '../mechanics/battle.js';
export { forgetOthersChoices } from '../mechanics/choose-first.js';
export { checkAction, checkRunning, paramValues } from '../play/check-move.js';
export { checkCommand, NO_TURNS } from '../play/check.js';
export { consider, obstacleOf, MoveList } from '../mechanics/moves.js';
export { performCommand } from '../play/perform.js';
export { faultResult } from '../play/play.js';
export { seatTeams } from '../play/start.js';
export { viewCharacter } from '../play/view-character.js';
export { rulesets } from '../rulesets/index.js';
export {
  branchRandom,
  nextFraction,
  SeededDice,
  seedRandom,
  sumOfKept,
  type Dice,
  type Random,
} from '../state/random.js';
export { findCharacter } from '../state/roster.js';
export {
  cloneState,
  emptyState,
  NONE,
  revertState,
  type CharacterState,
  type Piece,
} from '../state/state.js';
export { changeGear, wornInSlot } from '../mechanics/gear.js';
export { checkGear } from '../campaign/bag.js';
export { checkOption, optionsOf } from '../campaign/choices.js';
export { lossOf, performOnRoad } from '../campaign/commands.js';
export { lineUp } from '../campaign/fights.js';
export { Journey } from '../campaign/journey.js';
export { emptyCampaign, setOut } from '../campaign/play.js';
export { afterFightCommand } from '../campaign/road.js';
export type { Campaign, FightTask } from '../model/campaign.js';
export type { RoadCommand } from '../model/commands.js';
