import type { Interval } from '@turnwright/simulation';
import type { Setup } from '../running/use-setup.js';

/** What the file expects of a team under the bot that plays it, if anything. */
export function expected(
  { encounter, options }: Setup,
  team: string,
  figure: 'winRate' | 'health',
): Interval | null {
  const expectation = encounter.expect.find(
    (one) => one.team === team && one[figure] && (one.bot ?? 'tactics') === options.bots[team],
  );
  return expectation?.[figure] ?? null;
}
