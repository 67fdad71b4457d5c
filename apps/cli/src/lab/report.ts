import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '@turnwright/game-core/internal/text';
import { findingsOf, reportPage } from '@turnwright/simulation';
import { REPORT_MARK } from '@turnwright/simulation/internal/lab';
import { wrap } from '../play/text.js';
import { printJson, printLines } from '../shared/output.js';
import { replaceFile, requireOwnOrNothing, writeError } from '../shared/replace-file.js';
import { openRules } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { atLevel, watchCommand, withSettings, type Levelling } from './run-options.js';
import { withLab } from './workers.js';

export interface ReportFlags extends Omit<LabFlags, 'bot'>, Levelling {
  readonly rules: string;
  readonly out: string;
  readonly fairLevel?: number;
}

/** Finds out before the battles, and not after them, that the page could not be written. */
function requireWritable(out: string): void {
  requireOwnOrNothing(out, REPORT_MARK, 'a report');
  try {
    accessSync(dirname(out), constants.W_OK);
  } catch (error) {
    throw writeError(out, error);
  }
}

export async function report(flags: ReportFlags): Promise<void> {
  const { rules, out, battles, seed, team, fairLevel: winRate } = flags;
  const ruleset = withSettings(atLevel(await openRules(rules), flags), flags.set);
  requireWritable(out);
  const overview = await withLab(
    flags,
    (lab) => lab.overview(ruleset, { battles, seed, team, winRate }),
    watchCommand(rules, flags),
  );
  const findings = findingsOf(overview);
  // Half a report must not take the place of a whole one.
  if (!overview.stopped) replaceFile(out, reportPage(overview));
  if (flags.json) return printJson({ ...overview, findings });
  const ending = overview.stopped
    ? `${out} was not written.`
    : `Wrote ${out}. Open it in a browser for the figures.`;
  printLines(
    [...findings, ending].flatMap((sentence) => [...wrap(printable(sentence)), '']).slice(0, -1),
  );
}
