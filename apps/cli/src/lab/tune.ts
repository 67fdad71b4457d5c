import { printable } from '@turnwright/game-core/internal/text';
import type { Axis, BalanceReport, TuneReport } from '@turnwright/simulation';
import {
  balanceConclusion,
  findValues,
  tuningConclusion,
} from '@turnwright/simulation/internal/lab';
import { InputError } from '../shared/errors.js';
import { printJson, printLines } from '../shared/output.js';
import { openRules, requireEncounter, rulesFor } from '../shared/rules.js';
import { bar, percent, table } from '../shared/tables.js';
import type { LabFlags } from './flags.js';
import { requireWholePath, runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { verdictTable } from './verdict-text.js';
import { withLab } from './workers.js';
import { prepareWrite } from './write-values.js';

export interface TuneFlags extends LabFlags {
  readonly rules: string;
  readonly vary: readonly Axis[];
  readonly team?: string;
  readonly winRate?: number;
  readonly write?: boolean;
}

function tuningLines(report: TuneReport, range: Axis): string[] {
  const rows = report.probes.map(({ value, winRate }) => [
    String(value),
    percent(winRate),
    bar(winRate, 30),
  ]);
  return [
    ...table(['Tried', 'Win rate', ''], rows),
    '',
    ...tuningConclusion(report, range, percent).map(printable),
  ];
}

function balanceLines(report: BalanceReport): string[] {
  const changes = table(
    ['Number', 'Was', 'Found'],
    report.values.map(({ path, was, value }) => [path, String(was ?? ''), String(value)]),
  );
  const checks = report.stopped ? [] : [...verdictTable(report.verdicts), ''];
  return [...changes, '', ...checks, printable(balanceConclusion(report))];
}

export async function tune(encounter: string | undefined, given: TuneFlags): Promise<void> {
  const flags = {
    ...given,
    rules: rulesFor(given.rules, encounter === undefined ? [] : [encounter]),
  };
  const { vary, team, winRate } = flags;
  const ruleset = withSettings(openRules(flags.rules).ruleset, flags.set);
  if (encounter !== undefined) requireEncounter(ruleset, encounter, flags.rules);
  else if (team !== undefined || winRate !== undefined)
    throw new InputError(
      '--team and --win-rate are about one encounter. Name it, as in: tune bridge',
    );
  for (const { path } of vary) requireWholePath(ruleset, path);
  // Found out now, and not after the search, if a value cannot be written.
  if (flags.write)
    prepareWrite(
      flags.rules,
      vary.map(({ path, low }) => ({ path, value: low })),
    );
  const report = await withLab(
    flags,
    (lab) => findValues(lab, ruleset, { ...runOptionsOf(flags), encounter, vary, team, winRate }),
    watchCommand(flags.rules, flags),
  );
  const written = flags.write === true && report.reached;
  const files = written ? prepareWrite(flags.rules, report.values)() : [flags.rules];
  if (flags.json) printJson({ ...report, written });
  else printLines('probes' in report ? tuningLines(report, vary[0]!) : balanceLines(report));
  const what = written
    ? `Wrote the value${vary.length > 1 ? 's' : ''} to`
    : 'Nothing was written to';
  if (flags.write) process.stderr.write(`${what} ${printable(files.join(' and '))}.\n`);
  if (!report.reached) process.exitCode ??= 1;
}
