export {
  checkCampaign,
  playCampaign,
  startCampaign,
  type CampaignOptions,
  type CampaignResult,
} from './campaign/play.js';
export { restoreCampaign } from './campaign/stored/restore.js';
export type { CampaignState, Stage, STAGES } from './campaign/state.js';
export type { RoadStop } from './campaign/stops.js';
export {
  previewGear,
  viewCampaign,
  type CampaignView,
  type GearChanges,
  type HeroView,
  type OptionView,
} from './campaign/view.js';
export { exportCharacter } from './campaign/export.js';
export type { ExportOptions } from './play/export.js';
export type { RulesResult } from './compiler/compile.js';
export type {
  Label,
  Param,
  Ruleset,
  Staging,
  TraitKind,
  TargetKind,
  Area,
  Expectation,
  StatDisplay,
} from './model/ruleset.js';
export {
  canFastAttack,
  canFreePrisoner,
  canSignalPrisoner,
  canSpy,
} from './entities/infiltration.js';
export { castSpell, introduce, revive, type Player, type SpellResult } from './entities/player.js';
export type { Problem, SlipCode } from './format/problems.js';
export type { EffectDefinition, RulesDefinition, StepDefinition } from './format/definition.js';
export type { Overrides } from './format/merge.js';
export { FaultError, type Fault } from './model/fault.js';
export type {
  CampaignCommand,
  Command,
  EffectsCommand,
  Move,
  NewCharacter,
  PlayCommand,
  SetupCommand,
  Numbers,
  RoadCommand,
  Addition,
  Lesson,
  GearOrder,
  Trade,
} from './model/commands.js';
export {
  describeRuleset,
  previewCharacter,
  type ActionInfo,
  type ClassInfo,
  type EncounterInfo,
  type RulesetInfo,
} from './play/describe.js';
export type {
  Cause,
  CharacterChanges,
  EventType,
  GameEvent,
  PoolView,
  StatChange,
  EventFields,
  Vitals,
  About,
  OfAction,
  LostChoiceReason,
  Caused,
  OfCondition,
  HealthChange,
  DamageStepResult,
  OfGear,
  BagChange,
  Passage,
} from './model/events.js';
export { Game, type GameResult } from './play/game.js';
export type { EventsByType } from './play/listeners.js';
export { check, perform, play, type Failure, type PlayResult } from './play/play.js';
export { REFUSAL_CODES, type Refusal, type RefusalCode } from './play/refusal.js';
export { startGame, type GameOptions, type Party } from './play/start.js';
export type { CharacterView, ConditionView, Position, StatView } from './play/view-character.js';
export type { BagView, GearView, ItemView } from './play/view-bag.js';
export type { TalentNeed, TalentRank, TalentView } from './play/talent-tree.js';
export type { ShopView, WareView } from './campaign/view-shop.js';
export {
  legalActions,
  view,
  type ActionView,
  type ChoiceView,
  type GameView,
  type Price,
  type ViewOptions,
} from './play/view.js';
export { restoreRuleset } from './compiler/compile-data.js';
export { compileRuleset } from './rulesets/compile.js';
export { rulesets } from './rulesets/index.js';
export { restoreState } from './play/stored/restore.js';
export { MisfitError } from './play/stored/reader.js';
export type { GameState, Outcome } from './state/state.js';
export type { Resistance } from './play/view-resistances.js';
export type { Loss } from './campaign/commands.js';
export type { Phrase } from './play/phrases.js';
