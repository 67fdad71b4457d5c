import * as Plot from '@observablehq/plot';
import { roundPercent } from '@turnwright/protocols/internal/wording';

export type Chart = ReturnType<typeof Plot.plot>;

export const INK = 'var(--ink)';
export const SOFT = 'var(--ink-soft)';
export const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
export const LAST_RUN = { stroke: INK, strokeWidth: 1.5, strokeDasharray: '4 3' };

export function plot(width: number, options: Plot.PlotOptions): Chart {
  return Plot.plot({
    width,
    height: 250,
    marginTop: 26,
    marginLeft: 42,
    marginBottom: 40,
    style: { fontFamily: 'var(--text)', fontSize: '13px' },
    ...options,
  });
}

export const rateAxis = (label: string, ticks = 5): Plot.Markish[] => [
  Plot.gridY({ ...GRID, ticks }),
  Plot.axisY({ label, ticks, tickSize: 0, tickFormat: roundPercent, labelArrow: 'none' }),
];

export const valueAxis = (label: string, width: number): Plot.ScaleOptions => ({
  label,
  ticks: width / 80,
  labelAnchor: 'center',
  labelArrow: 'none',
  insetLeft: 8,
  insetRight: 8,
});

/** For a chart with a row for each of these, by its position. */
export const nameAxis = (rows: readonly { name: string }[], width: number): Plot.Markish =>
  Plot.axisY({
    label: null,
    tickSize: 0,
    tickFormat: (i: number) => rows[i]!.name,
    textOverflow: 'ellipsis',
    lineWidth: width / 13,
  });

/** For such a chart: each row's `note`, this far into the right margin. */
export const rowNotes = (rows: Plot.Data, dx: number): Plot.Markish =>
  Plot.text(rows, { y: 'i', text: 'note', frameAnchor: 'right', dx, fill: INK, fontWeight: 700 });
