import type { Ruleset } from '@turnwright/game-core';
import { printable } from '@turnwright/game-core/internal/text';
import type { Axis, BalanceReport, TuneReport } from '@turnwright/simulation';
import {
  balanceConclusion,
  findValues,
  pathProblem,
  tuningConclusion,
} from '@turnwright/simulation/internal/lab';
import { InputError } from '../shared/errors.js';
import { printJson, printLines } from '../shared/output.js';
import { openRules, orOwnRules, requireEncounter, rulesFor } from '../shared/rules.js';
import { bar, percent, table } from '../shared/tables.js';
import type { LabFlags } from './flags.js';
import { runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { verdictTable } from './text/verdicts.js';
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

function requirePaths(ruleset: Ruleset, vary: readonly Axis[], rules: string): void {
  const problem = vary.map(({ path }) => pathProblem(ruleset.definition, path)).find(Boolean);
  if (problem) throw new InputError(orOwnRules(printable(problem), rules));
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
  requirePaths(ruleset, vary, flags.rules);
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
  const files = written ? prepareWrite(flags.rules, report.values)() : [];
  if (flags.json) printJson({ ...report, written });
  else printLines('probes' in report ? tuningLines(report, vary[0]!) : balanceLines(report));
  const outcome =
    files.length > 0
      ? `Wrote the value${vary.length > 1 ? 's' : ''} to ${files.join(' and ')}`
      : `Nothing ${written ? 'had to change in' : 'was written to'} ${flags.rules}`;
  if (flags.write) process.stderr.write(`${printable(outcome)}.\n`);
  if (written && flags.set)
    process.stderr.write('What --set changed is not written, and the figures rest on it too.\n');
  if (!report.reached) process.exitCode ??= 1;
}
