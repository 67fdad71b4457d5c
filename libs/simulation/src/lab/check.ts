import type { Ruleset } from '@turnwright/game-core';
import { findTeam, matchupsOf, type Matchup } from '../battles/matchup.js';
import { healthOf, roundsOf, winRateOf } from '../battles/report.js';
import { runOf, type RunOptions, type Selection } from '../battles/simulate.js';
import { type Tally, winsOf } from '../battles/tally.js';
import type { Interval } from '../statistics.js';
import type { BattleScheduler } from './scheduler.js';
import { distinct, warningsOf, type StudyWarning } from './warnings.js';
import {
  CONFIDENCE,
  FEWEST_FOR_A_MEAN,
  isMeanSurelyNot,
  isSurelyNot,
  type Run,
} from '../stopping.js';
import { nameOf } from '../bots/bots.js';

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
  /** The chance that a verdict which stopped early is right. Null for a given number of battles. */
  readonly confidence: number | null;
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
      bot: nameOf(matchup.bots[t]!),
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

/** Whether each figure is surely on its side of each edge that it could cross. */
function isDecided(claim: Claim, tally: Tally): boolean {
  const wins = winsOf(tally, findTeam(claim.matchup.encounter, claim.expect.team));
  return verdictsOf(claim, tally).every(({ figure, range, estimate, interval }) => {
    const edges = range.filter((edge, end) =>
      end === 0 ? edge > 0 : figure === 'rounds' || edge < 1,
    );
    return (
      (figure === 'health' ? wins : tally.battles) >= FEWEST_FOR_A_MEAN &&
      edges.every((edge) =>
        figure === 'winRate'
          ? isSurelyNot(wins, tally.battles, edge)
          : isMeanSurelyNot(estimate, interval, edge),
      )
    );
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
    const tally = await scheduler.tally(matchup, run, (sofar) => isDecided(claim, sofar));
    if (tally.battles === 0) break;
    verdicts.push(...verdictsOf(claim, tally));
    // A tuning's values are in its report, and need no repeating in each warning.
    warnings.push(...warningsOf({ ...matchup, variant: undefined }, run.seed, tally));
  }
  return {
    kind: 'check',
    ok: !scheduler.stopped && !verdicts.some(fails),
    verdicts,
    confidence: run.stopsWhenSure ? CONFIDENCE : null,
    warnings: distinct(warnings),
  };
}

export async function check(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: RunOptions & Selection,
): Promise<CheckReport> {
  const run = runOf(options, 'encounters');
  const claims = claimsOf(ruleset, options);
  scheduler.expect(claims.length * run.battles);
  return checkClaims(scheduler, claims, run);
}
