import type { Ruleset } from '@turnwright/game-core';
import { findTeam, matchupsOf, type Matchup } from '../battles/matchup.js';
import { healthOf, roundsOf, winRateOf } from '../battles/report.js';
import { runOf, type Run, type RunOptions, type Selection } from '../battles/simulate.js';
import type { Tally } from '../battles/tally.js';
import type { Interval } from '../statistics.js';
import type { BattleScheduler } from './scheduler.js';
import { distinct, warningsOf, type StudyWarning } from './warnings.js';

/** One range of one `expect`. */
export interface Verdict {
  readonly encounter: string;
  readonly team: string;
  readonly bot: string;
  readonly figure: 'winRate' | 'rounds' | 'health';
  readonly range: Interval;
  readonly estimate: number;
  readonly interval: Interval;
  readonly battles: number;
  /** `borderline` holds, but its interval crosses an edge of the range. */
  readonly status: 'pass' | 'borderline' | 'fail';
}

/** A verdict on each `expect` in the rules. */
export interface CheckReport {
  readonly kind: 'check';
  /** False when a verdict fails, or the run was stopped. */
  readonly ok: boolean;
  readonly verdicts: readonly Verdict[];
  /** Those of the reports behind the verdicts. */
  readonly warnings: readonly StudyWarning[];
}

/** One `expect`, with the matchup that tests it. */
export interface Claim {
  readonly matchup: Matchup;
  readonly expect: Matchup['encounter']['expect'][number];
}

export function claimsOf(ruleset: Ruleset, options: RunOptions & Selection): Claim[] {
  const all = [...ruleset.encounters.values(), ...ruleset.campaigns.values()];
  const keys =
    options.encounters ?? all.filter(({ expect }) => expect.length > 0).map(({ key }) => key);
  return matchupsOf(ruleset, keys, options).flatMap((matchup) =>
    matchup.encounter.expect.map((expect) => {
      const t = findTeam(matchup.encounter, expect.team);
      return {
        matchup: { ...matchup, bots: matchup.bots.with(t, expect.bot ?? matchup.bots[t]!) },
        expect,
      };
    }),
  );
}

function statusOf([low, high]: Interval, estimate: number, interval: Interval): Verdict['status'] {
  if (estimate < low || estimate > high) return 'fail';
  return interval[0] < low || interval[1] > high ? 'borderline' : 'pass';
}

export function verdictsOf({ matchup, expect }: Claim, tally: Tally): Verdict[] {
  const t = findTeam(matchup.encounter, expect.team);
  const wins = winRateOf(tally, t);
  const measured = {
    winRate: { mean: wins.winRate, interval: wins.interval },
    rounds: roundsOf(tally),
    health: healthOf(tally, t),
  };
  return (['winRate', 'rounds', 'health'] as const).flatMap((figure) => {
    const [range, { mean: estimate, interval }] = [expect[figure], measured[figure]];
    if (!range) return [];
    return {
      encounter: matchup.encounter.key,
      team: expect.team,
      bot: matchup.bots[t]!,
      figure,
      range,
      estimate,
      interval,
      battles: tally.battles,
      // With no win there is no health to judge.
      status: figure === 'health' && wins.wins === 0 ? 'fail' : statusOf(range, estimate, interval),
    };
  });
}

export const fails = ({ status }: Verdict): boolean => status === 'fail';

export async function checkClaims(
  scheduler: BattleScheduler,
  claims: readonly Claim[],
  run: Run,
): Promise<CheckReport> {
  const verdicts: Verdict[] = [];
  const warnings: StudyWarning[] = [];
  for (const claim of claims) {
    const { matchup } = claim;
    const tally = await scheduler.tally(matchup, run);
    if (tally.battles === 0) break;
    verdicts.push(...verdictsOf(claim, tally));
    // A tuning's values are in its report, and need no repeating in each warning.
    warnings.push(...warningsOf({ ...matchup, variant: undefined }, run.seed, tally));
  }
  return {
    kind: 'check',
    ok: !scheduler.stopped && !verdicts.some(fails),
    verdicts,
    warnings: distinct(warnings),
  };
}

export async function check(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: RunOptions & Selection,
): Promise<CheckReport> {
  const run = runOf(options);
  const claims = claimsOf(ruleset, options);
  scheduler.expect(claims.length * run.battles);
  return checkClaims(scheduler, claims, run);
}
