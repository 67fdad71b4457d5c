import type { Ruleset } from '@turnwright/game-core';
import { printable } from '@turnwright/game-core/internal/text';
import {
  withValues,
  type Axis,
  type BalanceReport,
  type Lab,
  type TuneReport,
} from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { printJson, printLines } from '../shared/output.js';
import { openRules, requireEncounter, rulesFor } from '../shared/rules.js';
import { bar, between, count, percent, table } from '../shared/tables.js';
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

/** How near to `--win-rate` several numbers must bring it. */
const NEAR_ENOUGH = 0.02;

function conclusion(report: TuneReport, { low, high }: Axis): string[] {
  const { reached, stopped, jumps, path, value, team, target, winRate, interval, battles } = report;
  if (stopped) return ['The search did not finish, so it names no value.'];
  const measured = battles > 0 ? ` (${between(interval)}, on ${count(battles)} fresh battles)` : '';
  const result = `${path} = ${value}: ${team} win ${percent(winRate)}${measured}.`;
  if (!reached)
    return [
      `No value from ${low} to ${high} was found to reach ${percent(target)}. Try a wider range. The nearest is`,
      result,
    ];
  return jumps
    ? [
        result,
        `The win rate jumps past ${percent(target)} here. For a closer fit, vary a finer number.`,
      ]
    : [result];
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
    ...conclusion(report, range).map(printable),
  ];
}

function balanceLines({
  reached,
  stopped,
  values,
  verdicts,
  conflicts,
  battles,
}: BalanceReport): string[] {
  const changes = table(
    ['Number', 'Was', 'Found'],
    values.map(({ path, was, value }) => [path, String(was ?? ''), String(value)]),
  );
  if (stopped)
    return [
      ...changes,
      '',
      'The search did not finish, so these values are partial and unchecked.',
    ];
  const names = conflicts
    .map(({ encounter, figure, bot }) => `${encounter} (${figure}, ${bot})`)
    .join(', ');
  const ending = reached
    ? `Every expectation holds on fresh seeds, after ${count(battles)} battles.`
    : `No values were found at which ${conflicts.length > 1 ? 'these all hold' : 'this holds'}: ${names}. Widen a range, or vary another number.`;
  return [...changes, '', ...verdictTable(verdicts), '', printable(ending)];
}

/** One number against one win rate is a search by halves. Anything more is a balancing. */
async function ask(
  lab: Lab,
  ruleset: Ruleset,
  encounter: string | undefined,
  flags: TuneFlags,
): Promise<BalanceReport | (TuneReport & { values: { path: string; value: number }[] })> {
  const { vary, team, winRate } = flags;
  const options = runOptionsOf(flags);
  if (encounter === undefined) return lab.balance(ruleset, { ...options, vary });
  const { expect, teams } = ruleset.encounters.get(encounter) ?? ruleset.campaigns.get(encounter)!;
  const aimsAtHealth = winRate === undefined && expect.some(({ health }) => health);
  if (vary.length === 1 && !aimsAtHealth) {
    const report = await lab.tune(ruleset, {
      ...options,
      encounter,
      vary: vary[0]!,
      team,
      winRate,
    });
    return { ...report, values: [{ path: report.path, value: report.value }] };
  }
  if (winRate === undefined && expect.length > 0)
    return lab.balance(ruleset, { ...options, vary, encounters: [encounter] });
  const band = [
    Math.max(0, (winRate ?? 0.5) - NEAR_ENOUGH),
    Math.min(1, (winRate ?? 0.5) + NEAR_ENOUGH),
  ];
  const aim = ruleset.campaigns.has(encounter)
    ? { [`campaigns.${encounter}.expect`]: { winRate: band } }
    : { [`encounters.${encounter}.expect`]: { team: team ?? teams[0]!.key, winRate: band } };
  return lab.balance(withValues(ruleset, aim), { ...options, vary, encounters: [encounter] });
}

export async function tune(encounter: string | undefined, given: TuneFlags): Promise<void> {
  const flags = {
    ...given,
    rules: rulesFor(given.rules, encounter === undefined ? [] : [encounter]),
  };
  const { vary } = flags;
  const ruleset = withSettings(openRules(flags.rules).ruleset, flags.set);
  if (encounter !== undefined) requireEncounter(ruleset, encounter, flags.rules);
  else if (flags.team !== undefined || flags.winRate !== undefined)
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
    (lab) => ask(lab, ruleset, encounter, flags),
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
