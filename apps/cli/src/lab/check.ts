import type { Ruleset } from '@turnwright/game-core';
import type { CheckReport } from '@turnwright/simulation';
import { printJson, printLines } from '../shared/output.js';
import { openRules, RulesError } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { runOptionsOf, watchCommand, withSettings } from './run-options.js';
import { verdictTable } from './text/verdicts.js';
import { printWarnings } from './text/warnings.js';
import { withLab } from './workers.js';
import { roundPercent } from '@turnwright/protocols/internal/wording';
import { checkLook } from '../shared/look.js';

function checkLines(file: string, { verdicts, confidence }: CheckReport): string[] {
  const valid = `${file} is valid`;
  if (verdicts.length === 0) return [`${valid}, and has no \`expect\` to test.`];
  const total = (wanted: string): number =>
    verdicts.filter(({ status }) => status === wanted).length;
  const borderline =
    total('borderline') > 0
      ? ` ${total('borderline')} of those that hold may do so by luck: give more --battles to be sure.`
      : '';
  return [
    ...verdictTable(verdicts),
    '',
    ...(confidence
      ? [`Each was played until it was ${roundPercent(confidence)} sure, or for 10,000 battles.`]
      : []),
    `${valid}. Expectations: ${verdicts.length - total('fail')} hold, ${total('fail')} fail.${borderline}`,
  ];
}

async function open(file: string, flags: LabFlags): Promise<Ruleset> {
  try {
    const ruleset = await openRules(file);
    checkLook(ruleset, file);
    return withSettings(ruleset, flags.set);
  } catch (error) {
    if (flags.json && error instanceof RulesError)
      printJson({ ok: false, problems: error.problems, verdicts: [], warnings: [] });
    throw error;
  }
}

export async function check(
  file: string,
  named: readonly string[],
  flags: LabFlags,
): Promise<void> {
  const ruleset = await open(file, flags);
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
  printWarnings(report.warnings);
  if (flags.json) printJson({ ...report, problems: [] });
  else printLines(checkLines(file, report));
  if (!report.ok) process.exitCode ??= 1;
}
