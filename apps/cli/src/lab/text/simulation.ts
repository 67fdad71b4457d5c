import { PARTY } from '@turnwright/game-core/internal/format';
import {
  between,
  describeFlights,
  formatNumber,
  percent,
} from '@turnwright/protocols/internal/wording';
import type { CampaignReport, SimulationReport, WinRate } from '@turnwright/simulation';
import { characterName } from '@turnwright/simulation/internal/lab';
import type { WatchCommand } from '../run-options.js';
import { bar, spaced, table } from '../../shared/tables.js';

const MOST_BARS = 14;

/** For the columns `Win rate` and `95% interval`. */
export const rateCells = (rate: WinRate): string[] => [
  percent(rate.winRate),
  between(rate.interval),
];

function teamTable({ teams, draws, battles }: SimulationReport): string[] {
  const rows = Object.entries(teams).map(([team, rate]) => [
    team,
    rate.bot,
    ...rateCells(rate),
    bar(rate.winRate),
  ]);
  if (draws > 0) rows.push(['(draws)', '', percent(draws / battles), '', bar(draws / battles)]);
  const left = Object.entries(teams)
    .filter(([, { wins }]) => wins > 0)
    .map(([team, { health }]) => `${team} ${percent(health)}`);
  return [
    ...table(['Team', 'Bot', 'Win rate', '95% interval', ''], rows),
    ...(left.length > 0 ? [`Health left after a win: ${left.join(', ')}`] : []),
    ...describeFlights(
      Object.entries(teams).map(([team, { fled }]) => [`The team ${team}`, fled]),
      'all battles',
    ),
  ];
}

function histogram({ rounds, battles }: SimulationReport): string[] {
  const first = rounds.histogram[0]?.rounds ?? 0;
  const span = (rounds.histogram.at(-1)?.rounds ?? 0) - first + 1;
  const size = Math.ceil(span / MOST_BARS);
  const bins = new Array<number>(Math.ceil(span / size)).fill(0);
  for (const entry of rounds.histogram)
    bins[Math.floor((entry.rounds - first) / size)]! += entry.battles;
  const rows = bins.map((inBin, i) => {
    const from = first + i * size;
    return [
      size === 1 ? String(from) : `${from}-${from + size - 1}`,
      percent(inBin / battles),
      bar(inBin / Math.max(...bins), 30),
    ];
  });
  return table(['Rounds', 'Battles', `mean ${rounds.mean.toFixed(1)}`], rows);
}

function characterTable({ characters }: SimulationReport): string[] {
  const rows = characters.map((one) => [
    characterName(one),
    one.team,
    ...[one.damageDealt, one.damageTaken, one.healing].map((mean) => mean.toFixed(1)),
    percent(one.survival),
  ]);
  return table(['Per battle', 'Team', 'Dealt', 'Taken', 'Healing', 'Survives'], rows);
}

function sourceTable({ sources, teams }: SimulationReport): string[] {
  const isUnused = ({ kind, uses }: SimulationReport['sources'][number]): boolean =>
    kind === 'action' && uses === 0;
  const order = Object.keys(teams);
  const rows = sources
    .filter((source) => !isUnused(source))
    .sort((a, b) => order.indexOf(a.team) - order.indexOf(b.team) || b.damage - a.damage)
    .map(({ name, kind, team, uses, damageShare, healing }) => [
      kind === 'action' ? name : `${name} (${kind})`,
      team,
      kind === 'action' ? uses.toFixed(2) : '',
      healing > 0 ? healing.toFixed(1) : '',
      damageShare > 0 ? percent(damageShare) : '',
      bar(damageShare),
    ]);
  const unused = order.flatMap((team) => {
    const names = sources
      .filter((source) => source.team === team && isUnused(source))
      .map(({ name }) => name);
    return names.length > 0 ? [`Never used by ${team}: ${names.join(', ')}`] : [];
  });
  return [...table(['Per battle', 'Team', 'Uses', 'Healing', 'Damage', ''], rows), ...unused];
}

/** The commands that show a typical win and a typical loss. */
export function typicalLines(
  { typicalWin, typicalLoss }: Pick<CampaignReport, 'typicalWin' | 'typicalLoss'>,
  whose: string,
  commandFor: (seed: string) => string,
): string[] {
  return Object.entries({ win: typicalWin, loss: typicalLoss }).flatMap(([what, seed]) =>
    seed === null ? [] : [`Watch a typical ${what}${whose}:`, `  ${commandFor(seed)}`],
  );
}

export function simulationLines(
  name: string,
  report: SimulationReport,
  watch: WatchCommand,
): string[] {
  const heading = `${name}: ${formatNumber(report.battles)} battles, seed ${report.seed}`;
  const [team, figures] = Object.entries(report.teams)[0]!;
  return spaced([
    [heading],
    teamTable(report),
    histogram(report),
    characterTable(report),
    sourceTable(report),
    typicalLines(figures, ` for ${team}`, (seed) => watch(report.encounter, seed)),
  ]);
}

/** One line for each encounter and campaign, from its first team's side. */
export function overviewLines(reports: readonly (SimulationReport | CampaignReport)[]): string[] {
  const rows = reports.map((report) => {
    if (report.kind === 'campaign') {
      const draws = report.fights.reduce((sum, { drawnHere }) => sum + drawnHere, 0);
      const { campaign, winRate } = report;
      return [campaign, PARTY, ...rateCells(report), percent(draws), '', bar(winRate, 12)];
    }
    const { encounter, teams, draws, battles, rounds } = report;
    const [team, rate] = Object.entries(teams)[0]!;
    const endings = [percent(draws / battles), rounds.mean.toFixed(1)];
    return [encounter, team, ...rateCells(rate), ...endings, bar(rate.winRate, 12)];
  });
  return [
    ...table(['Encounter', 'Team', 'Win rate', '95% interval', 'Draws', 'Rounds', ''], rows),
    '',
    'Name one encounter to see its characters, actions and typical battles.',
  ];
}
