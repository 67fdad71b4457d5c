import * as Plot from '@observablehq/plot';
import { percent } from '@turnwright/protocols/internal/wording';
import type { SimulationReport } from '@turnwright/simulation';
import { LAST_RUN, plot, rateAxis, SOFT, valueAxis, type Chart } from './axes.js';

export function rounds(
  width: number,
  now: SimulationReport,
  before: SimulationReport | null,
): Chart {
  const sharesOf = ({ rounds, battles }: SimulationReport): Map<number, number> =>
    new Map(rounds.histogram.map((bar) => [bar.rounds, bar.battles / battles]));
  const [shares, old] = [sharesOf(now), before ? sharesOf(before) : new Map<number, number>()];
  const seen = [...shares.keys(), ...old.keys()];
  const [first, last] = [Math.min(...seen) - 1, Math.max(...seen) + 1];
  const all = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const every = Math.ceil(all.length / (width / 36));
  const bars = [...shares].map(([round, share]) => ({ round, share }));
  return plot(width, {
    height: 190,
    x: {
      ...valueAxis('Rounds', width),
      domain: [first, last],
      ticks: all.filter((round) => round % every === 0),
      tickFormat: 'd',
    },
    y: { nice: 4 },
    marks: [
      rateAxis('Share of battles', 4),
      Plot.rectY(bars, {
        x1: (bar) => bar.round - 0.42,
        x2: (bar) => bar.round + 0.42,
        y: 'share',
        fill: 'var(--accent)',
        fillOpacity: 0.85,
      }),
      before &&
        Plot.line(all, {
          x: (round) => round,
          y: (round) => old.get(round) ?? 0,
          curve: 'step',
          ...LAST_RUN,
        }),
      Plot.ruleY([0], { stroke: SOFT }),
      Plot.tip(
        bars,
        Plot.pointerX({
          x: 'round',
          y: 'share',
          title: (bar) => `${percent(bar.share)} end in round ${bar.round}`,
        }),
      ),
    ],
  });
}
