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
export {
  actionsKnownTo,
  forecast,
  QUICK_ODDS,
  reachOf,
  type Forecast,
  type Reach,
} from './forecast.js';
export { eventsOfFight } from './fight-events.js';
export {
  fieldOf,
  fightOf,
  isOnRoad,
  isOver,
  keyOf,
  kindOf,
  knownTo,
  patchState,
  restoreAny,
  seatOf,
  seatToAct,
  startAny,
  teamsOf,
  titleOfGame,
  viewFight,
  viewRoad,
} from './games.js';
export type { AnyCommand, AnyState, GameKind, Played, Result } from './kinds/kind.js';
export { makePage, partsOf, whyNoPage, type PageGame } from './game-page.js';
export { actorsFor, canChoose } from './orders.js';
export {
  botsIn,
  makeSave,
  makeSaveLine,
  parseSave,
  restoreSave,
  saveOf,
  whyNoSeat,
  type Save,
  type SaveResult,
} from './save.js';
export { sizeOf, teamOf, type GameSize } from './roster.js';
export { Session, type SessionEvent, type SessionOptions, type StartOptions } from './session.js';
export {
  isBotsTurn,
  playBot,
  playCommand,
  playForSeat,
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
