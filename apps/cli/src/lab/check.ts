import { printable } from '@turnwright/game-core/internal/text';
import type { CheckReport } from '@turnwright/simulation';
import { printJson, printLines } from '../shared/output.js';
import { openRules, RulesError, type LoadedRules } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { verdictTable } from './text/verdicts.js';
import { printReportWarnings } from './text/warnings.js';
import { withLab } from './workers.js';

export interface CheckFlags extends LabFlags {
  readonly strict?: boolean;
}

function checkLines(file: string, { verdicts }: CheckReport): string[] {
  const valid = `${printable(file)} is valid`;
  if (verdicts.length === 0) return [`${valid}, and has no \`expect\` to test.`];
  const total = (wanted: string): number =>
    verdicts.filter(({ status }) => status === wanted).length;
  const borderline =
    total('borderline') > 0
      ? ` ${total('borderline')} of those that hold may do so by luck: add --battles to be sure.`
      : '';
  return [
    ...verdictTable(verdicts),
    '',
    `${valid}. Expectations: ${verdicts.length - total('fail')} hold, ${total('fail')} fail.${borderline}`,
  ];
}

function open(file: string, flags: LabFlags): LoadedRules {
  try {
    const { ruleset, warnings } = openRules(file);
    return { ruleset: withSettings(ruleset, flags.set), warnings };
  } catch (error) {
    if (flags.json && error instanceof RulesError)
      printJson({ ok: false, problems: error.problems, verdicts: [], warnings: [] });
    throw error;
  }
}

export async function check(
  file: string,
  named: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const { ruleset, warnings } = open(file, flags);
  const hasWork = [...ruleset.encounters.values(), ...ruleset.campaigns.values()].some(
    ({ expect }) => expect.length > 0,
  );
  const report = await withLab(
    hasWork ? flags : { ...flags, threads: 1 },
    (lab) =>
      lab.check(ruleset, {
        ...runOptionsOf(flags),
        encounters: named.length > 0 ? named : undefined,
      }),
    watchCommand(file, flags),
  );
  const failsOnWarning = flags.strict === true && warnings.length > 0;
  const ok = report.ok && !failsOnWarning;
  printReportWarnings(report.warnings);
  if (flags.json)
    printJson({ ...report, ok, problems: [], warnings: [...warnings, ...report.warnings] });
  else printLines(checkLines(file, report));
  if (failsOnWarning) process.stderr.write('With --strict, a warning fails the check.\n');
  if (!ok) process.exitCode ??= 1;
}
