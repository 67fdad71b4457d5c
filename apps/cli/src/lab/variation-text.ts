import { printable } from '@turnwright/game-core/internal/text';
import type { AblationReport, PartiesReport, SweepReport } from '@turnwright/simulation';
import { bar, between, count, percent, points, table } from '../shared/tables.js';

function curve({ points: all }: SweepReport<string>, team: string): string[] {
  const rows = all.map(({ values, teams, rounds }) => {
    const { winRate, interval } = teams[team]!;
    return [
      String(values[0]),
      percent(winRate),
      between(interval),
      rounds.mean.toFixed(1),
      bar(winRate, 30),
    ];
  });
  return table(['Value', 'Win rate', '95% interval', 'Rounds', ''], rows);
}

function grid({ points: all }: SweepReport<string>, team: string): string[] {
  const [down, across] = [0, 1].map((axis) => [...new Set(all.map(({ values }) => values[axis]!))]);
  const rows = down!.map((value) => [
    String(value),
    ...all
      .filter(({ values }) => values[0] === value)
      .map(({ teams }) => percent(teams[team]!.winRate, 0)),
  ]);
  return table(['', ...across!.map(String)], rows);
}

export function sweepLines(report: SweepReport<string>, team: string): string[] {
  const [first, second] = report.paths;
  const over = second === undefined ? [`over ${first}`] : [`down: ${first}`, `across: ${second}`];
  const heading = [
    `${report.encounter}: the win rate of ${team}, at ${count(report.points[0]?.battles ?? 0)} battles a point`,
    ...over,
  ];
  return [...heading.map(printable), '', ...(second === undefined ? curve : grid)(report, team)];
}

/** This close to 0 or 1, a win rate has too little room to move. */
const LOPSIDED = 0.1;

export function ablationLines({
  encounter,
  team,
  battles,
  baseline,
  without,
}: AblationReport): string[] {
  const largest = Math.max(0.01, ...without.map(({ change }) => Math.abs(change)));
  const rows = without.map(({ name, kind, winRate, change, interval, noise }) => [
    name,
    kind,
    percent(winRate),
    points(change),
    between(interval, points),
    noise ? 'noise' : change > 0 ? 'better without' : bar(-change / largest, 14),
  ]);
  return [
    printable(
      `${encounter}: ${team} win ${percent(baseline.winRate)} of ${count(battles)} battles. Changes are in points, on the same seeds.`,
    ),
    '',
    ...table(['Without', 'Kind', 'Win rate', 'Change', '95% interval', 'Worth'], rows),
    ...(Math.min(baseline.winRate, 1 - baseline.winRate) < LOPSIDED
      ? ['', 'So one-sided a fight hides what things are worth. Tune it nearer to 50% first.']
      : []),
  ];
}

export function partyLines({
  encounter,
  team,
  battles,
  parties,
  tooStrong,
  neverWorthTaking,
}: PartiesReport): string[] {
  const rows = parties.map(({ classes, winRate, interval }) => [
    classes.join(', '),
    percent(winRate),
    between(interval),
    bar(winRate),
  ]);
  const verdicts = [
    ...tooStrong.map((key) => `Too strong: ${key}. The best party has nothing else.`),
    ...neverWorthTaking.map(
      (key) => `Never worth taking: ${key}. Every party does as well with another in its place.`,
    ),
  ];
  return [
    printable(`${encounter}: parties for ${team}, at ${count(battles)} battles each`),
    '',
    ...table(['Party', 'Win rate', '95% interval', ''], rows),
    '',
    ...(verdicts.length > 0
      ? verdicts
      : ['No class was found too strong, or never worth taking.']
    ).map(printable),
  ];
}
