import type { Ruleset } from '@turnwright/game-core';
import { findTeam, matchupsOf } from '../battles/matchup.js';
import { roundsOf, winRateOf } from '../battles/report.js';
import { runOf, type RunOptions, type Selection } from '../battles/simulate.js';
import type { Interval } from '../statistics.js';
import type { BattleScheduler } from './scheduler.js';

/** One range of one `expect`. */
export interface Verdict {
  readonly encounter: string;
  readonly team: string;
  readonly bot: string;
  readonly figure: 'winRate' | 'rounds';
  readonly range: Interval;
  readonly estimate: number;
  readonly interval: Interval;
  readonly battles: number;
  /** `borderline` holds, but its interval crosses an edge of the range. */
  readonly status: 'pass' | 'borderline' | 'fail';
}

export interface CheckReport {
  /** False when a verdict fails, or the run was stopped. */
  readonly ok: boolean;
  readonly verdicts: readonly Verdict[];
}

function statusOf([low, high]: Interval, estimate: number, interval: Interval): Verdict['status'] {
  if (estimate < low || estimate > high) return 'fail';
  return interval[0] < low || interval[1] > high ? 'borderline' : 'pass';
}

export async function check(
  scheduler: BattleScheduler,
  ruleset: Ruleset,
  options: RunOptions & Selection,
): Promise<CheckReport> {
  const run = runOf(options);
  const keys =
    options.encounters ??
    [...ruleset.encounters.values(), ...ruleset.campaigns.values()]
      .filter(({ expect }) => expect.length > 0)
      .map(({ key }) => key);
  const claims = matchupsOf(ruleset, keys, options).flatMap((matchup) =>
    matchup.encounter.expect.map((expect) => ({ matchup, expect })),
  );
  scheduler.expect(claims.length * run.battles);
  const verdicts: Verdict[] = [];
  for (const { matchup, expect } of claims) {
    const t = findTeam(matchup.encounter, expect.team);
    const bots = matchup.bots.with(t, expect.bot ?? matchup.bots[t]!);
    const tally = await scheduler.tally({ ...matchup, bots }, run);
    if (tally.battles === 0) break;
    const judge = (figure: Verdict['figure'], estimate: number, interval: Interval): void => {
      const range = expect[figure];
      if (!range) return;
      const about = { encounter: matchup.encounter.key, team: expect.team, bot: bots[t]!, figure };
      verdicts.push({
        ...about,
        range,
        estimate,
        interval,
        battles: tally.battles,
        status: statusOf(range, estimate, interval),
      });
    };
    const [wins, rounds] = [winRateOf(tally, t), roundsOf(tally)];
    judge('winRate', wins.winRate, wins.interval);
    judge('rounds', rounds.mean, rounds.interval);
  }
  return { ok: !scheduler.stopped && verdicts.every(({ status }) => status !== 'fail'), verdicts };
}
