import type { Ruleset } from '@turnwright/game-core';
import { keysOf, matchupsOf, teamsOf } from '../battles/matchup.js';
import { winRateOf } from '../battles/report.js';
import { runOf, type RunOptions } from '../battles/simulate.js';
import { LabError } from '../errors.js';
import type { Change } from '../statistics.js';
import {
  healthChange,
  isChangeClose,
  roundsChange,
  winChange,
  type MeanChange,
} from './changes.js';
import type { BattleScheduler } from './scheduler.js';
import { distinct, warningsOf, type StudyWarning } from './warnings.js';
import { changesBetween, type RuleChange } from './differences.js';

/** How a team fares under the rules before and after. */
export interface TeamChange extends Change {
  /** Win rates. */
  readonly before: number;
  readonly after: number;
  /** In the share of its health that a win leaves. Null unless it won under both rulesets. */
  readonly health: MeanChange | null;
}

/** One encounter, under the rules before and after. */
export interface EncounterChange {
  readonly encounter: string;
  readonly battles: number;
  readonly rounds: MeanChange;
  /** The teams that both rulesets have. */
  readonly teams: Readonly<Record<string, TeamChange>>;
}

/** What a change of rules does to each encounter. */
export interface ComparisonReport {
  readonly kind: 'comparison';
  /** What differs between the two rulesets. */
  readonly changes: readonly RuleChange[];
  readonly encounters: readonly EncounterChange[];
  /** Encounters that only the new rules have, and only the old. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly warnings: readonly StudyWarning[];
}

export async function compare(
  scheduler: BattleScheduler,
  before: Ruleset,
  after: Ruleset,
  options: RunOptions,
): Promise<ComparisonReport> {
  const run = runOf(options);
  const onlyIn = (a: Ruleset, b: Ruleset): string[] =>
    keysOf(a).filter((key) => !keysOf(b).includes(key));
  const shared = keysOf(after).filter((key) => keysOf(before).includes(key));
  if (shared.length === 0)
    throw new LabError(
      'the two rulesets have no encounter in common, so there is nothing to compare',
    );
  const [olds, news] = [matchupsOf(before, shared, options), matchupsOf(after, shared, options)];
  scheduler.expect(shared.length * 2 * run.battles);
  const encounters: EncounterChange[] = [];
  const warnings: StudyWarning[] = [];
  for (const [i, encounter] of shared.entries()) {
    const oldMatchup = { ...olds[i]!, variant: { about: 'under the old rules' } };
    const newMatchup = { ...news[i]!, variant: { about: 'under the new rules' } };
    const [old, now] = await scheduler.pair(oldMatchup, [newMatchup], run, (one) =>
      isChangeClose(one),
    );
    const { battles } = now!.tally;
    if (battles === 0) break;
    const oldTeams = teamsOf(olds[i]!.encounter);
    const teams = teamsOf(news[i]!.encounter).flatMap((team, t): [string, TeamChange][] => {
      if (!oldTeams.includes(team)) return [];
      const rates = {
        before: winRateOf(old!.tally, oldTeams.indexOf(team)).winRate,
        after: winRateOf(now!.tally, t).winRate,
        health: healthChange(old!.tally, now!.tally, t, oldTeams.indexOf(team)),
      };
      return [[team, { ...rates, ...winChange(now!, t) }]];
    });
    const rounds = roundsChange(old!.tally, now!.tally);
    warnings.push(
      ...warningsOf(newMatchup, run.seed, now!.tally),
      ...warningsOf(oldMatchup, run.seed, old!.tally),
    );
    encounters.push({ encounter, battles, rounds, teams: Object.fromEntries(teams) });
  }
  return {
    kind: 'comparison',
    changes: changesBetween(before.definition, after.definition),
    encounters,
    added: onlyIn(after, before),
    removed: onlyIn(before, after),
    warnings: distinct(warnings),
  };
}
