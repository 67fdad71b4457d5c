import * as Plot from '@observablehq/plot';
import type {
  AblationReport,
  Interval,
  SimulationReport,
  TuneReport,
} from '@turnwright/simulation';
import { between, percent, points, roundPercent } from '../figures.js';

type Chart = ReturnType<typeof Plot.plot>;

const INK = 'var(--ink)';
const SOFT = 'var(--ink-soft)';
const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
const LAST_RUN = { stroke: INK, strokeWidth: 1.5, strokeDasharray: '4 3' };

function plot(width: number, options: Plot.PlotOptions): Chart {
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

const rateAxis = (label: string, ticks = 5): Plot.Markish[] => [
  Plot.gridY({ ...GRID, ticks }),
  Plot.axisY({ label, ticks, tickSize: 0, tickFormat: roundPercent, labelArrow: 'none' }),
];

const valueAxis = (label: string, width: number): Plot.ScaleOptions => ({
  label,
  ticks: width / 80,
  labelAnchor: 'center',
  labelArrow: 'none',
  insetLeft: 8,
  insetRight: 8,
});

/** For a chart with a row for each of these, by its position. */
const nameAxis = (rows: readonly { name: string }[], width: number): Plot.Markish =>
  Plot.axisY({
    label: null,
    tickSize: 0,
    tickFormat: (i: number) => rows[i]!.name,
    textOverflow: 'ellipsis',
    lineWidth: width / 13,
  });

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

export interface CurvePoint {
  readonly value: number;
  readonly winRate: number;
  readonly interval: Interval;
}

export interface Curve {
  readonly path: string;
  readonly colour: string;
  readonly now: readonly CurvePoint[];
  readonly before: readonly CurvePoint[];
  /** The value that the file has. */
  readonly current: number | undefined;
  readonly expected: Interval | null;
}

export function sweep(
  width: number,
  { path, colour, now, before, current, expected }: Curve,
): Chart {
  const at = { x: 'value', y: 'winRate' };
  const domain = [now[0]!.value, now.at(-1)!.value] as const;
  const here =
    current !== undefined && current >= domain[0] && current <= domain[1] ? [current] : [];
  return plot(width, {
    height: 290,
    x: { ...valueAxis(path, width), domain },
    y: { domain: [0, 1] },
    marks: [
      rateAxis('Win rate'),
      expected &&
        Plot.rect([expected], {
          y1: (range) => range[0],
          y2: (range) => range[1],
          fill: 'var(--accent)',
          fillOpacity: 0.2,
        }),
      Plot.ruleX(here, { stroke: SOFT }),
      Plot.textX(here, {
        text: () => 'in the file',
        frameAnchor: 'bottom',
        textAnchor: 'start',
        dx: 5,
        dy: -5,
      }),
      Plot.line(before, { ...at, ...LAST_RUN, clip: true }),
      Plot.areaY(now, {
        x: 'value',
        y1: (point) => point.interval[0],
        y2: (point) => point.interval[1],
        fill: colour,
        fillOpacity: 0.3,
      }),
      Plot.line(now, { ...at, stroke: colour, strokeWidth: 2 }),
      now.length <= 40
        ? Plot.dot(now, { ...at, r: 4, fill: colour, stroke: 'var(--panel)' })
        : null,
      Plot.tip(
        now,
        Plot.pointerX({
          ...at,
          title: (point) =>
            `At ${point.value}: ${percent(point.winRate)}\n${between(point.interval)}`,
        }),
      ),
    ],
  });
}

export function ablation(
  width: number,
  { without }: AblationReport,
  before: AblationReport | null,
  colour: string,
): Chart {
  const rows = without.map((row, i) => ({
    ...row,
    i,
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
      Plot.text(rows, {
        y: 'i',
        text: (row) => points(row.change),
        frameAnchor: 'right',
        dx: 42,
        fill: INK,
        fontWeight: 700,
      }),
    ],
    opacity: { type: 'identity' },
  });
}

export function tuning(width: number, report: TuneReport, colour: string): Chart {
  const at = { x: 'value', y: 'winRate' };
  const [{ path, value }, target] = [report.values[0]!, report.target!];
  const found = report.stopped ? [] : [{ value, winRate: report.verdicts[0]!.estimate }];
  return plot(width, {
    x: valueAxis(path, width),
    y: { domain: [0, 1] },
    marks: [
      rateAxis('Win rate'),
      Plot.ruleY([target], { stroke: 'var(--accent)', strokeWidth: 2 }),
      Plot.textY([target], {
        text: () => `target ${roundPercent(target)}`,
        frameAnchor: 'right',
        dy: -10,
      }),
      Plot.line(report.probes, { ...at, stroke: colour, strokeOpacity: 0.5 }),
      Plot.dot(report.probes, { ...at, r: 4, fill: colour, stroke: 'var(--panel)' }),
      Plot.dot(found, { ...at, r: 8, stroke: INK, strokeWidth: 2 }),
      Plot.tip(
        report.probes,
        Plot.pointerX({ ...at, title: (probe) => `At ${probe.value}: ${percent(probe.winRate)}` }),
      ),
    ],
  });
}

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
      Plot.text(rows, {
        y: 'i',
        text: 'note',
        frameAnchor: 'right',
        dx: 64,
        fill: INK,
        fontWeight: 700,
      }),
    ],
  });
}
