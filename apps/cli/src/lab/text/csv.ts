import type { Ruleset } from '@turnwright/game-core';
import { PARTY } from '@turnwright/game-core/internal/format';
import { printable } from '@turnwright/game-core/internal/text';
import type {
  AblationReport,
  CampaignReport,
  PartiesReport,
  SimulationReport,
  SweepReport,
  WinRate,
  FairLevelReport,
} from '@turnwright/simulation';
import { stringify } from 'csv-stringify/sync';

type Row = Readonly<Record<string, string | number | boolean | null>>;

export type TableName = 'teams' | 'characters' | 'actions' | 'rounds' | 'fights' | 'choices';

/**
 * A spreadsheet would run text that starts like a formula, and an apostrophe keeps it text. One that
 * splits on `;` starts a cell after each, even inside quotes that opened after a comma.
 */
const asText = (text: string): string =>
  printable(text).replace(/(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "'");

export function toCsv(rows: readonly Row[]): string {
  // Not every row has every column: only a summon's has `summoned`.
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const csv = stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], {
    record_delimiter: 'windows',
    quoted_match: ';',
    cast: { string: asText, number: (value) => String(Number(value.toFixed(6))), boolean: String },
  });
  // Excel reads UTF-8 only after a BOM, and other programs are better off without one.
  return /[^\p{ASCII}]/u.test(csv) ? `\ufeff${csv}` : csv;
}

const rateColumns = ({ wins, winRate, interval: [low, high] }: WinRate): Row => ({
  wins,
  winRate,
  low,
  high,
});

export function simulationRows(
  ruleset: Ruleset,
  report: SimulationReport,
  table: TableName,
): Row[] {
  const { encounter, battles, draws, rounds } = report;
  if (table === 'characters')
    return report.characters.map((character) => ({ encounter, ...character }));
  if (table === 'actions') return report.sources.map((source) => ({ encounter, ...source }));
  if (table === 'rounds') return rounds.histogram.map((entry) => ({ encounter, ...entry }));
  if (table !== 'teams') return [];
  const name = ruleset.encounters.get(encounter)?.name ?? '';
  return Object.entries(report.teams).map(([team, rate]) => ({
    encounter,
    name,
    team,
    bot: rate.bot,
    battles,
    ...rateColumns(rate),
    draws,
    meanRounds: rounds.mean,
    health: rate.health,
  }));
}

export function campaignRows(ruleset: Ruleset, report: CampaignReport, table: TableName): Row[] {
  const { campaign, bot, battles, fights, lostOnRoad } = report;
  const road =
    lostOnRoad > 0 ? [{ campaign, id: '', name: 'On the road', lostHere: lostOnRoad }] : [];
  if (table === 'fights') return [...fights.map((fight) => ({ campaign, ...fight })), ...road];
  if (table === 'choices')
    return report.choices.flatMap(({ id, options }) =>
      options.map(({ name, taken, winRate }) => ({ campaign, id, name, taken, winRate })),
    );
  if (table !== 'teams') return [];
  const { name } = ruleset.campaigns.get(campaign)!;
  return [{ encounter: campaign, name, team: PARTY, bot, battles, ...rateColumns(report) }];
}

export function sweepRows({ encounter, paths, points }: SweepReport<string>): Row[] {
  return points.flatMap(({ values, battles, draws, rounds, teams }) => {
    const varied = Object.fromEntries(paths.map((path, i) => [path, values[i]!]));
    return Object.entries(teams).map(([team, rate]) => ({
      encounter,
      ...varied,
      team,
      battles,
      ...rateColumns(rate),
      draws,
      meanRounds: rounds.mean,
      health: rate.health,
    }));
  });
}

export function partyRows({ encounter, team, parties }: PartiesReport): Row[] {
  return parties.map((party) => ({
    encounter,
    team,
    classes: party.classes.join(' '),
    battles: party.battles,
    ...rateColumns(party),
  }));
}

export function levelRows({ encounters }: FairLevelReport): Row[] {
  return encounters.map((fight) => {
    const { encounter, name, team, level, battles, health, rounds } = fight;
    return {
      encounter,
      name,
      team,
      level,
      battles,
      ...rateColumns(fight),
      health,
      meanRounds: rounds,
    };
  });
}

export function ablationRows({ encounter, team, baseline, without }: AblationReport): Row[] {
  return without.map(
    ({
      kind,
      key,
      name,
      winRate,
      change,
      interval: [low, high],
      noise,
      health,
      battles,
      verdict,
    }) => ({
      encounter,
      team,
      kind,
      key,
      name,
      battles,
      baseline: baseline.winRate,
      winRate,
      change,
      low,
      high,
      noise,
      ...(health && {
        health: health.after,
        healthChange: health.change,
        healthNoise: health.noise,
      }),
      verdict,
    }),
  );
}
