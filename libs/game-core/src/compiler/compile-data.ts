import { worthShowing, type Diagnostic, type Problem, type SlipCode } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { compileChain, parentOf, type RulesResult } from './compile.js';

/** Compiles rules that come as data and not from a file, so that a problem has a path and no line. */
export function compileData(
  chain: readonly unknown[],
  toleratedSlips: 'all' | readonly SlipCode[],
): RulesResult<Problem> {
  const diagnostics: Diagnostic[] = [];
  const ruleset = compileChain(chain, diagnostics, toleratedSlips);
  if (ruleset) return { ok: true, ruleset, warnings: [] };
  const shown = worthShowing(diagnostics);
  const problems = new Map(
    (shown.length > 0 ? shown : diagnostics).map(({ path, message, code }) => [
      `${path.join('.')} ${message}`,
      { path: path.join('.'), message, ...(code && { code }) },
    ]),
  );
  return { ok: false, problems: [...problems.values()].slice(0, LIMITS.problems) };
}

/**
 * Makes a ruleset's `definition` ready to play again, slips and all: one that a game was stored with, or
 * that a build wrote. That extends nothing, so a bundle needs no built-in for this.
 */
export function restoreRuleset(definition: unknown): RulesResult<Problem> {
  if (parentOf(definition) === undefined) return compileData([definition], 'all');
  const message = "a ruleset's `definition` extends nothing. Give these rules to compileRuleset";
  return { ok: false, problems: [{ path: 'extends', message }] };
}
