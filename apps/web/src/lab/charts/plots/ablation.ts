import * as Plot from '@observablehq/plot';
import { points } from '@turnwright/protocols/internal/wording';
import type { AblationReport } from '@turnwright/simulation';
import {
  GRID,
  INK,
  LAST_RUN,
  nameAxis,
  plot,
  rowNotes,
  SOFT,
  valueAxis,
  type Chart,
} from './axes.js';

export function ablation(
  width: number,
  { without }: AblationReport,
  before: AblationReport | null,
  colour: string,
): Chart {
  const rows = without.map((row, i) => ({
    ...row,
    i,
    note: points(row.change),
    old: before?.without.find(({ kind, key }) => kind === row.kind && key === row.key)?.change,
  }));
  const marginLeft = Math.min(140, width * 0.33);
  return plot(width, {
    height: rows.length * 30 + 48,
    marginTop: 8,
    marginLeft,
    marginRight: 46,
    x: {
      ...valueAxis('Change in win rate, in points', width),
      nice: true,
      tickFormat: (change: number) => points(change).replace(/\.0$/, ''),
    },
    y: { type: 'band', padding: 0.35 },
    marks: [
      Plot.gridX({ ...GRID, ticks: width / 80 }),
      nameAxis(rows, marginLeft),
      Plot.barX(rows, {
        x: 'change',
        y: 'i',
        fill: colour,
        fillOpacity: (row) => (row.noise ? 0.35 : 1),
      }),
      Plot.ruleX([0], { stroke: SOFT }),
      Plot.ruleY(rows, {
        y: 'i',
        x1: (row) => row.interval[0],
        x2: (row) => row.interval[1],
        stroke: INK,
        strokeWidth: 2,
      }),
      before && Plot.tickX(rows, { x: 'old', y: 'i', ...LAST_RUN, inset: -4 }),
      rowNotes(rows, 42),
    ],
    opacity: { type: 'identity' },
  });
}
