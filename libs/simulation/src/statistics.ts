/** Low and high, at 95%. */
export type Interval = readonly [number, number];

const Z = 1.959963984540054;

/** Wilson's score interval, which stays sound near 0 and 1. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const reach =
    (Z / (trials + Z * Z)) * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}

export function meanInterval(mean: number, variance: number, count: number): Interval {
  const reach = count > 1 ? Z * Math.sqrt(variance / (count - 1)) : 0;
  return [mean - reach, mean + reach];
}

/** A change in win rate between two runs on the same seeds. */
export interface Change {
  readonly change: number;
  readonly interval: Interval;
  /** True when the interval holds 0, so that luck alone could explain the change. */
  readonly noise: boolean;
}

/** Agresti and Min's interval, from the battles that only one of the two runs won. */
export function pairedChange(gained: number, lost: number, battles: number): Change {
  const [pairs, up, down] = [battles + 2, gained + 0.5, lost + 0.5];
  const centre = (up - down) / pairs;
  const reach = (Z * Math.sqrt(up + down - (up - down) ** 2 / pairs)) / pairs;
  const interval = [Math.max(-1, centre - reach), Math.min(1, centre + reach)] as const;
  return {
    change: ratio(gained - lost, battles),
    interval,
    noise: interval[0] <= 0 && interval[1] >= 0,
  };
}

/** 0 where there is nothing to divide by, since JSON has no NaN. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
