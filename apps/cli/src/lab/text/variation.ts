import {
  between,
  formatNumber,
  formatPercent,
  percent,
  points,
} from '@turnwright/protocols/internal/wording';
import type { AblationReport, PartiesReport, SweepReport } from '@turnwright/simulation';
import { ablationCaveats, partiesConclusion } from '@turnwright/simulation/internal/lab';
import { bar, table } from '../../shared/tables.js';
import { rateCells } from './simulation.js';

function curve({ points: all }: SweepReport<string>, team: string): string[] {
  const rows = all.map(({ values, teams, rounds }) => {
    const rate = teams[team]!;
    return [String(values[0]), ...rateCells(rate), rounds.mean.toFixed(1), bar(rate.winRate, 30)];
  });
  return table(['Value', 'Win rate', '95% interval', 'Rounds', ''], rows);
}

function grid({ points: all }: SweepReport<string>, team: string): string[] {
  const [down, across] = [0, 1].map((axis) => [...new Set(all.map(({ values }) => values[axis]!))]);
  const rows = down!.map((value) => [
    String(value),
    ...all
      .filter(({ values }) => values[0] === value)
      .map(({ teams }) => formatPercent(teams[team]!.winRate)),
  ]);
  return table(['', ...across!.map(String)], rows);
}

export function sweepLines(report: SweepReport<string>, team: string): string[] {
  const [first, second] = report.paths;
  const over = second === undefined ? [`over ${first}`] : [`down: ${first}`, `across: ${second}`];
  const heading = [
    `${report.encounter}: the win rate of ${team}, at ${formatNumber(report.points[0]?.battles ?? 0)} battles a point`,
    ...over,
  ];
  return [...heading, '', ...(second === undefined ? curve : grid)(report, team)];
}

export function ablationLines(report: AblationReport): string[] {
  const { encounter, team, battles, baseline, without } = report;
  const largest = Math.max(0.01, ...without.map(({ change }) => Math.abs(change)));
  const rows = without.map(({ name, kind, winRate, change, interval, noise, health }) => [
    name,
    kind,
    percent(winRate),
    points(change),
    between(interval, points),
    health && !health.noise ? points(health.change) : '',
    !noise
      ? change > 0
        ? 'better without'
        : bar(-change / largest, 14)
      : health?.noise === false
        ? 'health'
        : 'noise',
  ]);
  return [
    `${encounter}: ${team} win ${percent(baseline.winRate)} of ${formatNumber(battles)} battles. Changes are in points, on the same seeds.`,
    '',
    ...table(['Without', 'Kind', 'Win rate', 'Change', '95% interval', 'Health', 'Worth'], rows),
    ...ablationCaveats(report).flatMap((caveat) => ['', caveat]),
  ];
}

export function partyLines(report: PartiesReport): string[] {
  const { encounter, team, battles, parties } = report;
  const rows = parties.map((one) => [one.classes.join(', '), ...rateCells(one), bar(one.winRate)]);
  return [
    `${encounter}: parties for ${team}, at ${formatNumber(battles)} battles each`,
    '',
    ...table(['Party', 'Win rate', '95% interval', ''], rows),
    '',
    ...partiesConclusion(report, report.stopped),
  ];
}
