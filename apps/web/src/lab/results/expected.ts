import type { Interval } from '@turnwright/simulation';
import type { Setup } from '../running/use-setup.js';

/** The win rate that the file expects of a team under the bot that plays it, if any. */
export function expectedWinRate({ encounter, options }: Setup, team: string): Interval | null {
  const expectation = encounter.expect.find(
    (one) => one.team === team && one.winRate && (one.bot ?? 'tactics') === options.bots[team],
  );
  return expectation?.winRate ?? null;
}
