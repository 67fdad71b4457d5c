import * as Plot from '@observablehq/plot';
import { between, percent } from '@turnwright/protocols/internal/wording';
import type { Interval, WinRate } from '@turnwright/simulation';
import { LAST_RUN, plot, rateAxis, SOFT, valueAxis, type Chart } from './axes.js';

type CurvePoint = WinRate & { readonly value: number };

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
