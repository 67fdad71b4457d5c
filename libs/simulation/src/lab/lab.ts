import type { Ruleset } from '@turnwright/game-core';
import { matchupsOf, requireFight, type Matchup } from '../battles/matchup.js';
import { reportOf, type SimulationReport, isCloseEnough } from '../battles/report.js';
import {
  campaignMatchup,
  fightMatchup,
  runOf,
  type SimulateCampaignOptions,
  type RunOptions,
  type Selection,
  type SimulateOptions,
  CAMPAIGN_OPTIONS,
  FIGHT_OPTIONS,
} from '../battles/simulate.js';
import { campaignReportOf, type CampaignReport } from '../campaigns/report.js';
import { ablate, type AblateOptions, type AblationReport } from './ablate.js';
import { rankParties, type PartiesOptions, type PartiesReport } from './parties.js';
import { check, type CheckReport } from './check.js';
import { compare, type ComparisonReport } from './compare.js';
import { sweep, type SweepOptions, type SweepReport } from './sweep.js';
import { tune, type TuneOptions, type TuneReport } from './tuning/tune.js';
import { BattleScheduler, type LabOptions } from './scheduler.js';
import type { Tally } from '../battles/tally.js';
import type { Run } from '../stopping.js';
import { fairLevels, type FairLevelOptions, type FairLevelReport } from './fair-level.js';
import { overview, type Overview, type OverviewOptions } from '../overview/overview.js';

/**
 * Answers a designer's questions, one at a time, on whatever workers it is given. A wrong question
 * rejects with a `LabError` before any battle, and a fault in the rules with a `BattleFault`.
 */
export class Lab {
  readonly #scheduler: BattleScheduler;

  constructor(options: LabOptions = {}) {
    this.#scheduler = new BattleScheduler(options);
  }

  #tally(matchup: Matchup, run: Run): Promise<Tally> {
    return this.#scheduler.tally(matchup, run, (tally) => isCloseEnough(matchup, tally));
  }

  /** The same report as `simulate` gives. */
  async simulate(ruleset: Ruleset, options: SimulateOptions): Promise<SimulationReport> {
    const run = runOf(options, ...FIGHT_OPTIONS);
    const matchup = fightMatchup(ruleset, options);
    this.#scheduler.expect(run.battles);
    return reportOf(matchup, run.seed, await this.#tally(matchup, run));
  }

  /** The same report as `simulateCampaign` gives. `sweep`, `tune` and `check` take a campaign's key as an encounter's. */
  async simulateCampaign(
    ruleset: Ruleset,
    options: SimulateCampaignOptions,
  ): Promise<CampaignReport> {
    const run = runOf(options, ...CAMPAIGN_OPTIONS);
    const matchup = campaignMatchup(ruleset, options);
    this.#scheduler.expect(run.battles);
    return campaignReportOf(matchup, run.seed, await this.#tally(matchup, run));
  }

  /** A report for each of `encounters`, or else for all that the rules have. */
  async simulateEach(
    ruleset: Ruleset,
    options: RunOptions & Selection = {},
  ): Promise<SimulationReport[]> {
    const run = runOf(options, 'encounters');
    const matchups = matchupsOf(
      ruleset,
      options.encounters ?? [...ruleset.encounters.keys()],
      options,
    ).map((matchup) => requireFight(matchup, 'Use simulateCampaign'));
    this.#scheduler.expect(matchups.length * run.battles);
    const reports: SimulationReport[] = [];
    for (const matchup of matchups) {
      const tally = await this.#tally(matchup, run);
      if (tally.battles > 0) reports.push(reportOf(matchup, run.seed, tally));
    }
    return reports;
  }

  /** Each fight's lowest level at which a team wins often enough. */
  fairLevels(ruleset: Ruleset, options: FairLevelOptions): Promise<FairLevelReport> {
    return fairLevels(this.#scheduler, ruleset, options);
  }

  /** All that a designer first wants to know of a game. `reportPage` makes a page of it. */
  overview(ruleset: Ruleset, options: OverviewOptions = {}): Promise<Overview> {
    return overview(this.#scheduler, ruleset, options);
  }

  /** Win rates over one value, or a grid of two. */
  sweep<Key extends string = never>(
    ruleset: Ruleset,
    options: SweepOptions<Key>,
  ): Promise<SweepReport<Key>> {
    return sweep(this.#scheduler, ruleset, options);
  }

  /** What each thing that a team has is worth: in a campaign, its talents, items, gear and options. */
  ablate(ruleset: Ruleset, options: AblateOptions): Promise<AblationReport> {
    return ablate(this.#scheduler, ruleset, options);
  }

  /** Values of one number or several that give a win rate, or at which every `expect` holds. */
  tune(ruleset: Ruleset, options: TuneOptions): Promise<TuneReport> {
    return tune(this.#scheduler, ruleset, options);
  }

  /** Another name for `tune`. */
  balance(ruleset: Ruleset, options: TuneOptions): Promise<TuneReport> {
    return this.tune(ruleset, options);
  }

  /** Every mix of some classes in a team's places, ranked. */
  parties(ruleset: Ruleset, options: PartiesOptions): Promise<PartiesReport> {
    return rankParties(this.#scheduler, ruleset, options);
  }

  /** What a rules change does to every encounter, on the same seeds. */
  compare(before: Ruleset, after: Ruleset, options: RunOptions = {}): Promise<ComparisonReport> {
    return compare(this.#scheduler, before, after, options);
  }

  /** Tests every `expect` in the rules. */
  check(ruleset: Ruleset, options: RunOptions & Selection = {}): Promise<CheckReport> {
    return check(this.#scheduler, ruleset, options);
  }
}
