// For Turnwright's own packages, which are released in step with this one. It is no public
// interface: any release may change it.
export { numberProblem, requireNumber, requireThat } from './arguments.js';
export { buildTrusted } from './compiler/build.js';
export type { Action, Encounter, Tactic } from './compiler/ruleset.js';
export { BOT_NAMES } from './compiler/tactics.js';
export { battleLines } from './entities/battle/lines.js';
export { heroLines } from './entities/heroes/lines.js';
export { itemNames, replaced, resolvePath } from './format/paths.js';
export { isMapping, type Path } from './format/problems.js';
export { FUNCTIONS } from './formulas/functions.js';
export { LIMITS } from './limits.js';
export { decodeText, decodeUtf8, decodeWindows1252, sniffEncoding } from './loading/decode.js';
export { useAction } from './mechanics/actions.js';
export { turnUnderWay } from './mechanics/conditions.js';
export { unlessFault } from './mechanics/fault.js';
export { Frame } from './mechanics/frame.js';
export { HOOKS, TRIGGERS } from './mechanics/hooks.js';
export { actionsOf, findAction, learnedAction } from './mechanics/learning.js';
export { settle } from './mechanics/outcome.js';
export { Scene, type Meter } from './mechanics/scene.js';
export { MAX_HEALTH } from './mechanics/stats.js';
export { areAllies, isLegalTarget } from './mechanics/targets.js';
export { fireTriggers } from './mechanics/triggers.js';
export { startBattle, takeTurn } from './mechanics/turns.js';
export { checkAction, checkRunning, paramValues } from './play/check-move.js';
export { checkCommand, NO_TURNS } from './play/check.js';
export { WAIT } from './play/commands.js';
export { consider, hindranceOf, MoveList } from './play/moves.js';
export { performCommand } from './play/perform.js';
export { faultResult } from './play/play.js';
export { seatTeams } from './play/start.js';
export { viewCharacter } from './play/view-character.js';
export { rulesets } from './rulesets/index.js';
export {
  branchRandom,
  nextFraction,
  SeededDice,
  seedRandom,
  type Dice,
  type Random,
} from './state/random.js';
export { findCharacter } from './state/roster.js';
export { cloneState, emptyState, NONE, type CharacterState } from './state/state.js';
export { nearest, printable, quote, titleOf, unknownWord } from './text/words.js';
