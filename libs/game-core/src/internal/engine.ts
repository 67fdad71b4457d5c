// The engine's moving parts, for the libraries that play games in place. No app may import them.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { buildTrusted } from '../compiler/build.js';
export type { Action, Encounter, Playable, Tactic, Trait, Ware } from '../model/ruleset.js';
export { payFor, priceAction, useAction } from '../mechanics/actions/actions.js';
export { skippingCondition, turnUnderWay } from '../mechanics/traits/conditions.js';
export { unlessFault } from '../model/fault.js';
export { authorOf, Frame } from '../model/frame.js';
export { HOOKS, TRIGGERS } from '../model/hooks.js';
export { actionsOf, findAction, learnedAction } from '../mechanics/actions/learning.js';
export { endIfDecided } from '../mechanics/turns/outcome.js';
export { holderOf, manaOf, poolValue, startOf } from '../mechanics/pools/pools.js';
export { Scene, type Meter } from '../model/scene.js';
export { recompute } from '../mechanics/traits/holding.js';
export { MAX_HEALTH, MAX_MANA } from '../mechanics/stats/stats.js';
export { areAllies, drawTarget, isCandidate, isLegalTarget } from '../mechanics/actions/targets.js';
export { fireTriggers } from '../mechanics/traits/triggers.js';
export { startBattle, takeTurn } from '../mechanics/turns/battle.js';
export { forgetOthersChoices } from '../mechanics/turns/choose-first.js';
export { checkAction, checkRunning, paramValues } from '../play/check-move.js';
export { checkCommand, NO_TURNS } from '../play/check.js';
export { priceInScratch, obstacleOf, MoveList } from '../mechanics/actions/moves.js';
export { performCommand } from '../play/perform.js';
export { Announcer } from '../play/listeners.js';
export { faultResult, orThrow, requireRuleset } from '../play/play.js';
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
export { findArrived, findCharacter } from '../state/roster.js';
export { cloneCampaign } from '../campaign/state.js';
export { cloneState, emptyState, revertState } from '../state/copies.js';
export { movesIn, NONE, type CharacterState, type Piece } from '../state/state.js';
export { changeGear } from '../mechanics/traits/gear.js';
export { pointsLeft } from '../mechanics/traits/talents.js';
export { displacedBy, unmetNeed } from '../mechanics/traits/traits.js';
export { bagOf, countCarried } from '../mechanics/bags/bags.js';
export { checkTalent } from '../play/check-talent.js';
export { checkFit, spareGear } from '../campaign/equipping.js';
export { checkTrade, shopAt } from '../campaign/shop.js';
export { checkOption, optionsOf } from '../campaign/choices.js';
export { lossOf, performOnRoad } from '../campaign/commands.js';
export { hasPartyFled, isWon, lineUp } from '../campaign/fights.js';
export { Journey } from '../campaign/journey.js';
export { emptyCampaign, setOut } from '../campaign/play.js';
export { afterFightCommand } from '../campaign/road.js';
export {
  isStop,
  type Campaign,
  type ChoiceTask,
  type FightTask,
  type StopTask,
} from '../model/campaign.js';
export type { RoadCommand } from '../model/commands.js';
export {
  hasArrived,
  hasFallen,
  isAlive,
  isCombatant,
  isInReserve,
  isOnField,
  isStanding,
} from '../state/presence.js';
export { noteKeys } from '../model/keys.js';
export { MANA } from '../state/state.js';
export { layoutInFormat1 } from '../play/stored/format-1.js';
export { activeOf, reservesOf } from '../mechanics/roster/reserves.js';
export { timeOf, waitOf } from '../mechanics/turns/timeline.js';
export { orderAfter } from '../play/order-after.js';
export { floor } from '../model/numbers.js';
