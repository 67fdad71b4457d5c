import { merge } from '../format/merge.js';
import {
  GivingUp,
  isMapping,
  REPORTED,
  worthShowing,
  type Mistake,
  type Problem,
} from '../format/problems.js';
import { checkShape } from '../format/shape.js';
import { LIMITS } from '../limits.js';
import { BUILT_IN } from '../rulesets/index.js';
import { unknownWord } from '../text/words.js';
import { buildRuleset } from './build.js';
import type { Ruleset } from './ruleset.js';

export type RulesResult<P extends Problem = Problem> =
  | { readonly ok: true; readonly ruleset: Ruleset }
  | { readonly ok: false; readonly problems: readonly P[] };

/** Compiles a chain of `extends`, given from the base up. Null follows any mistake, old or new. */
export function compileChain(chain: readonly unknown[], mistakes: Mistake[]): Ruleset | null {
  const merged = chain.reduce((base, over) => merge(base, over));
  try {
    const definition = checkShape(merged, mistakes);
    // Without its base, most of the words in a file would be unknown.
    if (definition.extends === REPORTED) return null;
    delete definition.extends;
    const ruleset = buildRuleset(definition, mistakes);
    return mistakes.length === 0 ? ruleset : null;
  } catch (error) {
    if (error instanceof GivingUp) return null;
    throw error;
  }
}

/** What a file says it extends, if that is text. */
export function parentOf(data: unknown): string | undefined {
  const parent = isMapping(data) ? data.extends : undefined;
  return typeof parent === 'string' && parent !== REPORTED ? parent : undefined;
}

export function unknownParent(name: string): string {
  return unknownWord('built-in ruleset', name, BUILT_IN.keys());
}

/**
 * Checks a ruleset that is given as data, and makes it ready to play. It may extend a built-in.
 * For files, and for `extends` on a path, see `loadRuleset` in `@turnwright/game-core/yaml`.
 */
export function compileRuleset(definition: unknown): RulesResult {
  const parent = parentOf(definition);
  const base = parent === undefined ? {} : BUILT_IN.get(parent);
  if (!base) return { ok: false, problems: [{ path: 'extends', message: unknownParent(parent!) }] };
  const mistakes: Mistake[] = [];
  // Every file must state its own format.
  const ruleset = compileChain([{ ...base, format: undefined }, definition], mistakes);
  if (ruleset) return { ok: true, ruleset };
  const shown = worthShowing(mistakes);
  const problems = new Map(
    (shown.length > 0 ? shown : mistakes).map(({ path, message }) => [
      `${path.join('.')} ${message}`,
      { path: path.join('.'), message },
    ]),
  );
  return { ok: false, problems: [...problems.values()].slice(0, LIMITS.problems) };
}
