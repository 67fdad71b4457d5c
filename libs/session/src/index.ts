export {
  describeEffects,
  describeOdds,
  formatPercent,
  formatPrice,
  formatStat,
  type OddsText,
  type ToldOdds,
} from '@turnwright/protocols';
export { applyEvent, type Board, type Lookups } from './apply-event.js';
export { actionsKnownTo, forecast, reachOf, type Forecast, type Reach } from './forecast.js';
export {
  isOnRoad,
  isOver,
  keyOf,
  patchState,
  restoreAny,
  startAny,
  teamsOf,
  viewFight,
  viewRoad,
} from './games.js';
export type { AnyCommand, AnyState, Played, Result } from './kinds/kind.js';
export { actorsFor, canChoose } from './orders.js';
export {
  makeSave,
  makeSaveLine,
  parseSave,
  restoreSave,
  whyNoSeat,
  type Save,
  type SaveResult,
} from './save.js';
export { sizeOf, teamOf, type GameSize } from './roster.js';
export { Session, type SessionEvent } from './session.js';
export type {
  PatchStep,
  SaveText,
  SessionOptions,
  SessionStep,
  StartOptions,
} from './session-options.js';
export {
  isBotsTurn,
  playBot,
  playCommand,
  type BotSeat,
  type Step,
  type StepResult,
  type GameSetup,
} from './steps.js';
export { summarise, type CharacterSummary } from './summary.js';
export {
  UNDO_DEPTH,
  undoStep,
  withoutUndone,
  type Checkpoint,
  type UndoneEvent,
  type UndoStep,
} from './undo.js';
