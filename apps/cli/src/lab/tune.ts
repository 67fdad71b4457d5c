import { printable } from '@turnwright/game-core/internal/text';
import type { TuneOptions, TuneReport } from '@turnwright/simulation';
import { printJson, printLines } from '../shared/output.js';
import { openRules, requireEncounter, rulesFor } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { requireWholePath, runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { bar, between, count, percent, table } from '../shared/tables.js';
import { withLab } from './workers.js';
import { prepareWrite } from './write-value.js';

export interface TuneFlags extends LabFlags {
  readonly rules: string;
  readonly vary: TuneOptions['vary'];
  readonly team?: string;
  readonly winRate?: number;
  readonly write?: boolean;
}

function conclusion(
  { reached, stopped, path, value, team, target, winRate, interval, battles }: TuneReport,
  { vary }: TuneFlags,
): string[] {
  if (stopped) return ['The search did not finish, so it names no value.'];
  const measured = battles > 0 ? ` (${between(interval)}, on ${count(battles)} fresh battles)` : '';
  const result = `${path} = ${value}: ${team} win ${percent(winRate)}${measured}.`;
  if (!reached)
    return [
      `No value from ${vary.low} to ${vary.high} was found to reach ${percent(target)}. Try a wider range. The nearest is`,
      result,
    ];
  const jumps = Math.abs(winRate - target) > Math.max(0.02, interval[1] - interval[0]);
  return jumps
    ? [
        result,
        `The win rate jumps past ${percent(target)} here. For a closer fit, vary a finer number.`,
      ]
    : [result];
}

export async function tune(encounter: string, given: TuneFlags): Promise<void> {
  const flags = { ...given, rules: rulesFor(given.rules, [encounter]) };
  const { vary, team, winRate } = flags;
  const ruleset = withSettings(openRules(flags.rules).ruleset, flags.set);
  requireEncounter(ruleset, encounter, flags.rules);
  requireWholePath(ruleset, vary.path);
  // Found out now, and not after the search, if the value cannot be written.
  if (flags.write) prepareWrite(flags.rules, vary.path, vary.low);
  const report = await withLab(
    flags,
    (lab) => lab.tune(ruleset, { ...runOptionsOf(flags), encounter, vary, team, winRate }),
    watchCommand(flags.rules, flags),
  );
  const written = flags.write === true && report.reached;
  const file = written ? prepareWrite(flags.rules, vary.path, report.value)() : flags.rules;
  const rows = report.probes.map((probe) => [
    String(probe.value),
    percent(probe.winRate),
    bar(probe.winRate, 30),
  ]);
  if (flags.json) printJson({ ...report, written });
  else
    printLines([
      ...table(['Tried', 'Win rate', ''], rows),
      '',
      ...conclusion(report, flags).map(printable),
    ]);
  if (flags.write)
    process.stderr.write(
      `${written ? 'Wrote the value to' : 'Nothing was written to'} ${printable(file)}.\n`,
    );
  if (!report.reached) process.exitCode ??= 1;
}
