import * as Plot from '@observablehq/plot';
import { roundPercent } from '@turnwright/protocols/internal/wording';
import { GRID, LAST_RUN, nameAxis, plot, rowNotes, SOFT, valueAxis, type Chart } from './axes.js';

/** One of a campaign's fights, as a bar. */
export interface RoadBar {
  readonly name: string;
  /** From 0 to 1. */
  readonly share: number;
  /** The same in the last run. */
  readonly old: number | undefined;
  /** Written at the right. */
  readonly note: string;
}

/** A bar for each fight, from the first at the top. The scale ends at `most`, or just past the longest. */
export function road(
  width: number,
  bars: readonly RoadBar[],
  { label, colour, most }: { label: string; colour: string; most?: number },
): Chart {
  const rows = bars.map((bar, i) => ({ ...bar, i }));
  const longest = Math.max(0.01, ...bars.flatMap(({ share, old = 0 }) => [share, old]));
  const marginLeft = Math.min(150, width * 0.36);
  return plot(width, {
    height: rows.length * 26 + 48,
    marginTop: 8,
    marginLeft,
    marginRight: 66,
    x: {
      ...valueAxis(label, width - marginLeft),
      insetLeft: 0,
      domain: [0, most ?? longest],
      nice: true,
      tickFormat: roundPercent,
    },
    y: { type: 'band', padding: 0.3 },
    marks: [
      Plot.gridX({ ...GRID, ticks: (width - marginLeft) / 80 }),
      nameAxis(rows, marginLeft),
      Plot.barX(rows, { x: 'share', y: 'i', fill: colour }),
      Plot.ruleX([0], { stroke: SOFT }),
      Plot.tickX(rows, { x: 'old', y: 'i', ...LAST_RUN, inset: -3 }),
      rowNotes(rows, 64),
    ],
  });
}
