import type { Ruleset } from '@turnwright/game-core';
import { printable, quote, unknownWord } from '@turnwright/game-core/internal/text';
import {
  botNames,
  type AblationReport,
  type Axis,
  type Lab,
  type SimulationReport,
  type SweepReport,
} from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { print, printJson, printLines } from '../shared/output.js';
import { describeWarning, openRules, requireEncounter } from '../shared/rules.js';
import type { TableName } from './csv.js';
import type { LabFlags } from './flags.js';
import { requireWholePath, runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { withLab } from './workers.js';

export interface SimulateFlags extends LabFlags {
  readonly rules: string;
  readonly sweep?: readonly Axis[];
  readonly ablate?: boolean;
  readonly team?: string;
  readonly csv?: boolean;
  readonly table?: TableName;
  readonly watch?: string;
}

type Report = SimulationReport | SweepReport | AblationReport;

function encountersOf(
  ruleset: Ruleset,
  named: readonly string[],
  flags: SimulateFlags,
): readonly string[] {
  const { rules, team } = flags;
  const { bot, bots = {} } = runOptionsOf(flags);
  const keys = named.length > 0 ? named : [...ruleset.encounters.keys()];
  if (keys.length === 0)
    throw new InputError(
      `${quote(rules)} has no encounters to simulate. Add one under \`encounters\``,
    );
  for (const key of keys) {
    requireEncounter(ruleset, key, rules);
    const teams = ruleset.encounters.get(key)!.teams.map((one) => one.key);
    const demand = (kind: string, word: string | undefined, known: string[]): void => {
      if (word !== undefined && !known.includes(word))
        throw new InputError(`in ${printable(key)}: ${unknownWord(kind, word, known)}`);
    };
    demand('team', team, teams);
    // A sweep or an ablation asks about one encounter at a time, so all are checked here first.
    if (!flags.sweep && !flags.ablate) continue;
    for (const named of Object.keys(bots)) demand('team', named, teams);
    for (const name of [bot, ...Object.values(bots)]) demand('bot', name, botNames(ruleset, key));
  }
  return keys;
}

async function ask(
  lab: Lab,
  ruleset: Ruleset,
  encounters: readonly string[],
  flags: SimulateFlags,
): Promise<Report[]> {
  const { sweep: axes, ablate, team } = flags;
  const options = runOptionsOf(flags);
  if (!axes && !ablate) return lab.simulateEach(ruleset, { ...options, encounters });
  const reports: Report[] = [];
  for (const encounter of encounters) {
    const report = await (axes
      ? lab.sweep(ruleset, { ...options, encounter, axes })
      : lab.ablate(ruleset, { ...options, encounter, team }));
    if (('points' in report ? report.points.length : report.battles) > 0) reports.push(report);
  }
  return reports;
}

async function printCsv(
  ruleset: Ruleset,
  reports: readonly Report[],
  { table = 'teams' }: SimulateFlags,
): Promise<void> {
  const { toCsv, sweepRows, ablationRows, simulationRows } = await import('./csv.js');
  const rows = reports.flatMap((report) =>
    'points' in report
      ? sweepRows(report)
      : 'without' in report
        ? ablationRows(report)
        : simulationRows(ruleset, report, table),
  );
  print(toCsv(rows));
}

async function printText(
  ruleset: Ruleset,
  reports: readonly Report[],
  inDetail: boolean,
  flags: SimulateFlags,
): Promise<void> {
  const { overviewLines, simulationLines } = await import('./simulation-text.js');
  const { ablationLines, sweepLines } = await import('./variation-text.js');
  if (!inDetail && !flags.sweep && !flags.ablate)
    return printLines(overviewLines(reports as SimulationReport[]));
  const linesOf = (report: Report): string[] => {
    const { name, teams } = ruleset.encounters.get(report.encounter)!;
    if ('points' in report) return sweepLines(report, flags.team ?? teams[0]!.key);
    return 'without' in report
      ? ablationLines(report)
      : simulationLines(name, report, watchCommand(flags.rules, flags));
  };
  printLines(
    reports.flatMap((report, i) => (i === 0 ? linesOf(report) : ['', ...linesOf(report)])),
  );
}

export async function simulate(named: readonly string[], flags: SimulateFlags): Promise<void> {
  const loaded = openRules(flags.rules);
  const ruleset = withSettings(loaded.ruleset, flags.set);
  const encounters = encountersOf(ruleset, named, flags);
  for (const { path } of flags.sweep ?? []) requireWholePath(ruleset, path);
  if (flags.watch !== undefined)
    return (await import('./watch.js')).watch(ruleset, encounters, flags.watch, flags);
  const watch = watchCommand(flags.rules, flags);
  const reports = await withLab(flags, (lab) => ask(lab, ruleset, encounters, flags), watch);
  const reported = reports.flatMap((report) =>
    ('warnings' in report ? report.warnings : []).map((one) => ({
      ...one,
      encounter: report.encounter,
    })),
  );
  for (const warning of reported)
    process.stderr.write(`${printable(warning.encounter)}: ${describeWarning(warning)}\n`);
  if (flags.csv) return printCsv(ruleset, reports, flags);
  if (!flags.json)
    return printText(ruleset, reports, named.length > 0 || encounters.length === 1, flags);
  // With none named, `encounters` is there however many the file has, so a script survives a second one.
  printJson({
    ...(encounters.length === 1 && reports[0]),
    ...(named.length !== 1 && { encounters: reports }),
    warnings: [...loaded.warnings, ...reported],
  });
}
