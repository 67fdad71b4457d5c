// Finds where one number takes one win rate past a target, by halves.
import { snap } from '../ranges.js';
import type { Knob } from './fit.js';

/** A value that was tried, and the win rate that it gave. */
export interface Probe {
  readonly value: number;
  readonly winRate: number;
}

export interface Halving {
  /** The one whose win rate is nearest to the target. */
  readonly value: number;
  /** Whether the target lies between it and its neighbour, so that no value is nearer. */
  readonly crosses: boolean;
  /** From low to high. */
  readonly probes: readonly Probe[];
}

/** The range is first scanned in this many steps, in case the curve turns. */
const SCAN_STEPS = 8;

/** Whether the target lies between two probes' win rates, or on one. */
function straddle(target: number, a: Probe, b: Probe | undefined): boolean {
  return b !== undefined && (a.winRate - target) * (b.winRate - target) <= 0;
}

/** Finds neighbours on both sides of the target, if any, and closes in between them. */
async function search(
  range: Knob,
  target: number,
  probe: (value: number) => Promise<Probe>,
): Promise<boolean> {
  const { low, high, grain } = range;
  let [below, above] = [await probe(low), await probe(high)];
  for (let step = 1; step < SCAN_STEPS && !straddle(target, below, above); step++) {
    const inner = await probe(snap(low + ((high - low) * step) / SCAN_STEPS, range, grain));
    if (straddle(target, below, inner)) above = inner;
    else below = inner;
  }
  if (!straddle(target, below, above)) return false;
  for (;;) {
    const value = snap((below.value + above.value) / 2, range, grain);
    if (value <= below.value || value >= above.value) return true;
    const middle = await probe(value);
    if (straddle(target, below, middle)) above = middle;
    else below = middle;
  }
}

/** On a flat stretch many values tie, and the one next to the crossing is the one meant. */
function nearestOf(tried: readonly Probe[], target: number, crossed: boolean): Probe | undefined {
  const beside = tried.filter(
    (probe, i) => straddle(target, probe, tried[i - 1]) || straddle(target, probe, tried[i + 1]),
  );
  const miss = ({ winRate }: Probe): number => Math.abs(winRate - target);
  return [...(crossed && beside.length > 0 ? beside : tried)].sort((a, b) => miss(a) - miss(b))[0];
}

/** `winRateAt` gives null once the search is stopped. */
export async function halve(
  knob: Knob,
  target: number,
  winRateAt: (value: number) => Promise<number | null>,
): Promise<Halving> {
  const known = new Map<number, Probe>();
  const crosses = await search(knob, target, async (value) => {
    const winRate = known.get(value)?.winRate ?? (await winRateAt(value));
    if (winRate !== null) known.set(value, { value, winRate });
    return { value, winRate: winRate ?? 0 };
  });
  const probes = [...known.values()].sort((a, b) => a.value - b.value);
  return { value: nearestOf(probes, target, crosses)?.value ?? knob.start, crosses, probes };
}
