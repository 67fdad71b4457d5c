export { watchBattle, type WatchOptions } from './battles/watch.js';
export { runJob, type Job } from './battles/job.js';
export type { SimulationReport, WinRate } from './battles/report.js';
export type { CampaignReport, FightReport } from './campaigns/report.js';
export {
  simulate,
  simulateCampaign,
  type SimulateCampaignOptions,
  type RunOptions,
  type SimulateOptions,
} from './battles/simulate.js';
export type { Tally } from './battles/tally.js';
export type { ReportWarning } from './battles/warnings.js';
export { botNames, chooseCampaignCommand, chooseMove, type BotOptions } from './bots/bots.js';
export { BattleFault, LabError } from './errors.js';
export type { AblateOptions, AblationReport } from './lab/ablate.js';
export type { PartiesOptions, PartiesReport } from './lab/parties.js';
export type { CheckReport } from './lab/check.js';
export type { ComparisonReport } from './lab/compare.js';
export { Lab } from './lab/lab.js';
export type { Axis, ListAxis } from './lab/ranges.js';
export type { SweepOptions, SweepReport } from './lab/sweep.js';
export type {
  TuneOptions,
  TuneOptions as BalanceOptions,
  TuneReport,
  TuneReport as BalanceReport,
} from './lab/tuning/tune.js';
export type { StudyWarning } from './lab/warnings.js';
export { tunablePaths, type Tunable } from './lab/paths.js';
export { withValues } from './lab/values.js';
export type { LabOptions } from './lab/scheduler.js';
export { odds, type OddsOptions, type OddsResult } from './odds/odds.js';
export type { Odds } from './odds/study.js';
export type { Interval } from './statistics.js';
export type { EffectOdds } from './odds/effects.js';
