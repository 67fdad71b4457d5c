export { watchBattle, type WatchOptions } from './battles/watch.js';
export { runJob, type Job } from './battles/job.js';
export type {
  SimulationReport,
  WinRate,
  TeamReport,
  CharacterReport,
  SourceReport,
} from './battles/report.js';
export type {
  CampaignReport,
  ChoiceReport,
  FightReport,
  OptionReport,
} from './campaigns/report.js';
export {
  simulate,
  simulateCampaign,
  type SimulateCampaignOptions,
  type FightOptions,
  type RunOptions,
  type StudyOptions,
  type SimulateOptions,
  type Selection,
} from './battles/simulate.js';
export type { Tally } from './battles/tally.js';
export type { ReportWarning } from './battles/warnings.js';
export {
  botNames,
  chooseCampaignCommand,
  chooseMove,
  type AnyBot,
  type BotOptions,
} from './bots/bots.js';
export { BattleFault, LabError, type Variant } from './errors.js';
export type { AblateOptions, AblationReport, Ablation } from './lab/ablate.js';
export type { PartiesOptions, PartiesReport, PartyReport } from './lab/parties.js';
export type { CheckReport, Verdict } from './lab/check.js';
export type { ComparisonReport, EncounterChange, TeamChange } from './lab/compare.js';
export { Lab } from './lab/lab.js';
export type { Axis, ListAxis, Range } from './lab/ranges.js';
export type { SweepOptions, SweepReport, SweepPoint } from './lab/sweep.js';
export type { TuneOptions, TuneReport, Obstacle } from './lab/tuning/tune.js';
export type { StudyWarning } from './lab/warnings.js';
export { tunablePaths, type Tunable } from './lab/paths.js';
export { withLevel, withValues } from './lab/values.js';
export type { LabOptions } from './lab/scheduler.js';
export { odds, type OddsOptions, type OddsResult } from './odds/odds.js';
export type { Odds } from './odds/study.js';
export type { Interval, Change } from './statistics.js';
export type { EffectOdds } from './odds/effects.js';
export type { Players } from './battles/matchup.js';
export type { Aim } from './lab/tuning/objective.js';
export type { Probe } from './lab/tuning/halving.js';
export type { Thing } from './lab/things.js';
export type { MeanChange } from './lab/changes.js';
export type { BotFunction, BotTurn } from './bots/own-bot.js';
export type { RuleChange } from './lab/differences.js';
export type { FairLevel, FairLevelOptions, FairLevelReport } from './lab/fair-level.js';
export type { ActionSummary } from './overview/actions.js';
export { findingsOf } from './overview/findings.js';
export type {
  CampaignSummary,
  FightSummary,
  Overview,
  OverviewOptions,
  Showing,
} from './overview/overview.js';
export { reportPage } from './overview/page.js';
