import type { Ruleset } from '@turnwright/game-core';
import { keysOf, matchupsOf, teamsOf } from '../battles/matchup.js';
import { roundsOf, winRateOf } from '../battles/report.js';
import { runOf, type RunOptions } from '../battles/simulate.js';
import { LabError } from '../errors.js';
import { pairedChange, type Change } from '../statistics.js';
import type { BattleScheduler } from './scheduler.js';

export interface TeamChange extends Change {
  /** Win rates. */
  readonly before: number;
  readonly after: number;
}

export interface EncounterChange {
  readonly encounter: string;
  readonly battles: number;
  /** Means. */
  readonly rounds: { readonly before: number; readonly after: number };
  /** The teams that both rulesets have. */
  readonly teams: Readonly<Record<string, TeamChange>>;
}

export interface ComparisonReport {
  readonly encounters: readonly EncounterChange[];
  /** Encounters that only the new rules have, and only the old. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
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
  for (const [i, encounter] of shared.entries()) {
    const [old, now] = await scheduler.measure(
      [
        { ...olds[i]!, variant: { about: 'under the old rules' } },
        { ...news[i]!, variant: { about: 'under the new rules' } },
      ],
      run,
    );
    const { battles } = now!.tally;
    if (battles === 0) break;
    const oldTeams = teamsOf(olds[i]!.encounter);
    const teams = teamsOf(news[i]!.encounter).flatMap((team, t): [string, TeamChange][] => {
      if (!oldTeams.includes(team)) return [];
      const rates = {
        before: winRateOf(old!.tally, oldTeams.indexOf(team)).winRate,
        after: winRateOf(now!.tally, t).winRate,
      };
      return [[team, { ...rates, ...pairedChange(now!.gained[t]!, now!.lost[t]!, battles) }]];
    });
    const rounds = { before: roundsOf(old!.tally).mean, after: roundsOf(now!.tally).mean };
    encounters.push({ encounter, battles, rounds, teams: Object.fromEntries(teams) });
  }
  return { encounters, added: onlyIn(after, before), removed: onlyIn(before, after) };
}
