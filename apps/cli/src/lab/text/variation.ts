import {
  between,
  formatNumber,
  formatPercent,
  percent,
  points,
} from '@turnwright/protocols/internal/wording';
import type {
  AblationReport,
  PartiesReport,
  SweepReport,
  SweepPoint,
} from '@turnwright/simulation';
import { ablationVerdicts, partiesConclusion } from '@turnwright/simulation/internal/lab';
import { bar, table, spaced } from '../../shared/tables.js';
import { rateCells } from './simulation.js';
import { wrap } from '../../play/text.js';
import { printable } from '@turnwright/game-core/internal/text';

function curve({ points: all }: SweepReport<string>, team: string): string[] {
  const rows = all.map(({ values, teams, rounds }) => {
    const rate = teams[team]!;
    return [
      String(values[0]),
      ...rateCells(rate),
      rate.wins > 0 ? percent(rate.health) : '',
      rounds.mean.toFixed(1),
      bar(rate.winRate, 24),
    ];
  });
  return table(['Value', 'Win rate', '95% interval', 'Health', 'Rounds', ''], rows);
}

function grid({ points: all }: SweepReport<string>, team: string): string[] {
  const [down, across] = [0, 1].map((axis) => [...new Set(all.map(({ values }) => values[axis]!))]);
  const gridOf = (title: string, cell: (point: SweepPoint<string>) => string): string[] =>
    table(
      [title, ...across!.map(String)],
      down!.map((value) => [
        String(value),
        ...all.filter(({ values }) => values[0] === value).map(cell),
      ]),
    );
  return spaced([
    gridOf('Wins', ({ teams }) => formatPercent(teams[team]!.winRate)),
    gridOf('Health', ({ teams }) =>
      teams[team]!.wins > 0 ? formatPercent(teams[team]!.health) : '',
    ),
    gridOf('Rounds', ({ rounds }) => rounds.mean.toFixed(1)),
  ]);
}

/** `2,000`, or `250 to 2,500`. */
function battlesOf(all: readonly { battles: number }[]): string {
  const counts = all.map(({ battles }) => battles);
  return [...new Set([Math.min(...counts), Math.max(...counts)])]
    .map((count) => formatNumber(count))
    .join(' to ');
}

export function sweepLines(report: SweepReport<string>, team: string): string[] {
  const [first, second] = report.paths;
  const over = second === undefined ? [`over ${first}`] : [`down: ${first}`, `across: ${second}`];
  const heading = [
    `${report.encounter}: the win rate of ${team}, at ${battlesOf(report.points)} battles a point`,
    ...over,
  ];
  return [...heading, '', ...(second === undefined ? curve : grid)(report, team)];
}

export function ablationLines(report: AblationReport): string[] {
  const { encounter, team, battles, baseline, without } = report;
  const largest = Math.max(0.01, ...without.map(({ change }) => Math.abs(change)));
  const rows = without.map(({ name, kind, winRate, change, interval, noise, health, verdict }) => [
    name,
    kind,
    percent(winRate),
    points(change),
    between(interval, points),
    health && !health.noise ? points(health.change) : '',
    verdict === 'unused'
      ? 'never used'
      : !noise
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
    ...ablationVerdicts(report).flatMap((verdict) => ['', ...wrap(printable(verdict))]),
  ];
}

export function partyLines(report: PartiesReport): string[] {
  const { encounter, team, parties } = report;
  const rows = parties.map((one) => [
    one.classes.join(', '),
    ...rateCells(one),
    formatNumber(one.battles),
    bar(one.winRate),
  ]);
  return [
    `${encounter}: parties for ${team}, at ${battlesOf(parties)} battles each`,
    '',
    ...table(['Party', 'Win rate', '95% interval', 'Battles', ''], rows),
    '',
    ...partiesConclusion(report).flatMap((sentence) => wrap(sentence)),
  ];
}
