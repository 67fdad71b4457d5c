import { winsOf } from '../battles/tally.js';
import { FEWEST_FOR_A_MEAN, isSurelyBehind, looksOf, type Run } from '../stopping.js';
import type { BattleScheduler, Series } from './scheduler.js';

/** One that is surely not this much better than the leader is no rival. */
const TIE = 0.03;
/** With a given number of battles all play this many first, so that a stop leaves something to rank. */
const FIRST_LOOK = 50;

/** Plays them all, dropping each once it is surely no better than the leader. Gives those that were left. */
export async function race(
  scheduler: BattleScheduler,
  all: readonly Series[],
  team: number,
  run: Run,
): Promise<readonly Series[]> {
  const scoreOf = ({ tally }: Series): { wins: number; battles: number } => ({
    wins: winsOf(tally, team),
    battles: tally.battles,
  });
  let open = all;
  for (const look of run.stopsWhenSure
    ? looksOf(run)
    : [Math.min(FIRST_LOOK, run.battles), run.battles]) {
    await scheduler.inLanes(open, (one) => scheduler.extend([one], run.seed, look));
    if (!run.stopsWhenSure || scheduler.stopped) continue;
    const leader = open.reduce((a, b) => (scoreOf(b).wins > scoreOf(a).wins ? b : a));
    const left = open.filter((one) => !isSurelyBehind(scoreOf(one), scoreOf(leader)));
    scheduler.spare((open.length - left.length) * (run.battles - look));
    open = left;
    const isSettled = open.every(
      (one) => one === leader || isSurelyBehind(scoreOf(one), scoreOf(leader), TIE),
    );
    if (isSettled && look >= FEWEST_FOR_A_MEAN) break;
  }
  return open;
}
