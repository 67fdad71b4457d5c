import { compileChain, parentOf, type RulesResult } from '../compiler/compile.js';
import { worthShowing, type Diagnostic, type Problem, type SlipCode } from '../format/problems.js';
import { LIMITS } from '../limits.js';
import { unknownWord } from '../text/words.js';
import { BUILT_IN } from './index.js';

export function unknownParent(name: string): string {
  return unknownWord('built-in ruleset', name, BUILT_IN.keys());
}

function compile(
  definition: unknown,
  toleratedSlips: 'all' | readonly SlipCode[],
): RulesResult<Problem> {
  const parent = parentOf(definition);
  const base = parent === undefined ? {} : BUILT_IN.get(parent);
  if (!base) return { ok: false, problems: [{ path: 'extends', message: unknownParent(parent!) }] };
  const diagnostics: Diagnostic[] = [];
  // Every file must state its own format.
  const chain = [{ ...base, format: undefined }, definition];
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
 * Checks a ruleset that is given as data, and makes it ready to play. It may extend a built-in.
 * For files, and for `extends` on a path, see `loadRuleset` in `@turnwright/game-core/yaml`.
 */
export function compileRuleset(definition: unknown): RulesResult<Problem> {
  // Data in a program keeps the order that it was written in.
  return compile(definition, ['RELIES_ON_ORDER']);
}

/** Makes the `definition` that a game was stored with ready to play on as it began, slips and all. */
export function restoreRuleset(definition: unknown): RulesResult<Problem> {
  return compile(definition, 'all');
}
