// How two runs on the same seeds differ.
import { healthOf, roundsOf } from '../battles/report.js';
import { winsOf, type Tally } from '../battles/tally.js';
import { type Change, type Interval, pairedChange } from '../statistics.js';
import { FEWEST_FOR_A_MEAN, isWithin, MARGIN } from '../stopping.js';
import type { Series } from './scheduler.js';

/** A mean, under the rules before and after. */
export interface MeanChange extends Change {
  readonly before: number;
  readonly after: number;
}

interface Mean {
  readonly mean: number;
  readonly interval: Interval;
}

/** Fewer battles say too little of their own spread. */
const FEWEST = 10;

/** It takes the runs as independent, which on shared seeds errs toward calling a change noise. */
function meanChange(before: Mean, after: Mean, battles: number): MeanChange {
  const change = after.mean - before.mean;
  const reach = Math.hypot(before.interval[1] - before.mean, after.interval[1] - after.mean);
  return {
    before: before.mean,
    after: after.mean,
    change,
    interval: [change - reach, change + reach],
    noise: battles < FEWEST || Math.abs(change) <= reach,
  };
}

export const roundsChange = (before: Tally, after: Tally): MeanChange =>
  meanChange(roundsOf(before), roundsOf(after), after.battles);

/** In the share of its health that a win leaves a team. Null unless it won in both runs. */
export function healthChange(
  before: Tally,
  after: Tally,
  team: number,
  teamBefore = team,
): MeanChange | null {
  const wins = Math.min(winsOf(before, teamBefore), winsOf(after, team));
  return wins === 0 ? null : meanChange(healthOf(before, teamBefore), healthOf(after, team), wins);
}

export const winChange = ({ gained, lost, tally }: Series, team: number): Change =>
  pairedChange(gained[team]!, lost[team]!, tally.battles);

/** Whether the change in every team's win rate is known to within `margin` or a tenth of itself, or is plainly all of it. */
export const isChangeClose = (series: Series, margin = MARGIN): boolean =>
  series.gained.every((_, team) => {
    const { change, interval } = winChange(series, team);
    if (Math.abs(change) === 1) return isWithin(change, interval, 1 / 4);
    return (
      series.tally.battles >= FEWEST_FOR_A_MEAN &&
      isWithin(change, interval, Math.max(margin, Math.abs(change) / 10))
    );
  });
