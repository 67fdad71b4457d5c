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
export {
  allowsUndo,
  eventsOfFight,
  fieldOf,
  fightOf,
  isCampaign,
  isOver,
  keyOf,
  knownTo,
  seatOf,
  seatToAct,
  startAny,
  viewFight,
  viewRoad,
  type AnyState,
} from './games.js';
export { makePage, partsOf, whyNoPage, type PageGame } from './game-page.js';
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
export { restoreAny } from './restore.js';
export { sizeOf, teamOf, teamsOf, type GameSize } from './roster.js';
export { Session, type SessionOptions } from './session.js';
export {
  isBotsTurn,
  playBot,
  playCommand,
  playForSeat,
  type AnyCommand,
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
