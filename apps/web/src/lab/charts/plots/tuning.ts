import * as Plot from '@observablehq/plot';
import { percent, roundPercent } from '@turnwright/protocols/internal/wording';
import type { TuneReport } from '@turnwright/simulation';
import { INK, plot, rateAxis, valueAxis, type Chart } from './axes.js';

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
