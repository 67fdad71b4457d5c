import type { Ruleset } from '@turnwright/game-core';
import { printable } from '@turnwright/game-core/internal/text';
import { percent } from '@turnwright/protocols/internal/wording';
import type { Axis, TuneReport } from '@turnwright/simulation';
import { pathProblem, tuningConclusion } from '@turnwright/simulation/internal/lab';
import { InputError } from '../shared/errors.js';
import { printJson, printLines, say } from '../shared/output.js';
import { openRules, orOwnRules, requireEncounter, rulesFor } from '../shared/rules.js';
import { bar, spaced, table } from '../shared/tables.js';
import { workbooksRead } from '../shared/workbooks.js';
import type { LabFlags } from './flags.js';
import { atLevel, runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { verdictTable } from './text/verdicts.js';
import { printWarnings } from './text/warnings.js';
import { withLab } from './workers.js';
import { requireWritable, writeValues } from './write-values.js';

export interface TuneFlags extends LabFlags {
  readonly rules: string;
  readonly vary: readonly Axis[];
  readonly level?: number;
  readonly team?: string;
  readonly winRate?: number;
  readonly write?: boolean;
}

function tuningLines(report: TuneReport, ranges: readonly Axis[]): string[] {
  const { probes, values, verdicts, stopped } = report;
  const tried = probes.map(({ value, winRate }) => [
    String(value),
    percent(winRate),
    bar(winRate, 30),
  ]);
  const found = values.map(({ path, was, value }) => [path, String(was ?? ''), String(value)]);
  // The conclusion of a search by halves says its one value, and its one verdict.
  const isSummedUp = probes.length > 0 && verdicts.length === 1;
  const parts = [
    probes.length > 0 ? table(['Tried', 'Win rate', ''], tried) : [],
    isSummedUp ? [] : table(['Number', 'Was', 'Found'], found),
    isSummedUp || stopped ? [] : verdictTable(verdicts),
    tuningConclusion(report, ranges),
  ];
  return spaced(parts.filter((part) => part.length > 0));
}

function requirePaths(ruleset: Ruleset, vary: readonly Axis[], rules: string): void {
  const problem = vary.map(({ path }) => pathProblem(ruleset.definition, path)).find(Boolean);
  if (problem) throw new InputError(orOwnRules(problem, rules));
}

export async function tune(encounter: string | undefined, given: TuneFlags): Promise<void> {
  const named = encounter === undefined ? [] : [encounter];
  const flags = { ...given, rules: rulesFor(given.rules, named) };
  const { vary, team, winRate } = flags;
  if (flags.write && flags.set)
    throw new InputError(
      '--set changes the rules for this run only, so what --write wrote would not give the figures found. Make that change in the file, or leave out --write',
    );
  const opened = await openRules(flags.rules);
  const ruleset = withSettings(atLevel(opened, flags), flags.set);
  if (encounter !== undefined) requireEncounter(ruleset, encounter, flags.rules);
  else if (team !== undefined || winRate !== undefined)
    throw new InputError(
      '--team and --win-rate are about one encounter. Name it, as in: tune bridge',
    );
  requirePaths(ruleset, vary, flags.rules);
  if (flags.write) requireWritable(flags.rules, vary);
  const report = await withLab(
    flags,
    (lab) => lab.tune(ruleset, { ...runOptionsOf(flags), encounter, vary, team, winRate }),
    watchCommand(flags.rules, flags),
  );
  printWarnings(report.warnings);
  let files: string[] | null = null;
  try {
    if (flags.write && report.reached)
      files = await writeValues(flags.rules, opened, report.values);
  } finally {
    // Whatever becomes of the write, what the search found is told.
    if (flags.json) printJson({ ...report, written: files !== null });
    else printLines(tuningLines(report, vary));
  }
  const [workbook] = workbooksRead();
  const aside = workbook
    ? ` A workbook is never rewritten, so ${printable(workbook)} is as it was. A value in the rules overrides its cell: to go on in the workbook, type it there and delete it from the rules.`
    : '';
  if (files?.length)
    say(`Wrote the value${vary.length > 1 ? 's' : ''} to ${files.join(' and ')}.${aside}`);
  else if (flags.write)
    say(`Nothing ${files ? 'had to change in' : 'was written to'} ${flags.rules}.`);
  if (!report.reached) process.exitCode ??= 1;
}
