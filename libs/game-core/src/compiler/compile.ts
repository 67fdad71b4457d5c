import { merge } from '../format/merge.js';
import {
  addDiagnostic,
  CheckAborted,
  isMapping,
  REPORTED,
  type Diagnostic,
  type Problem,
  type SlipCode,
} from '../format/problems.js';
import { checkShape } from '../format/shape.js';
import { buildRuleset } from './build.js';
import type { Ruleset } from '../model/ruleset.js';

/** Rules that are ready to play, or what is wrong with them. */
export type RulesResult<P extends Problem = Problem> =
  | {
      readonly ok: true;
      readonly ruleset: Ruleset;
      /** @deprecated Always empty. */
      readonly warnings: readonly P[];
    }
  | { readonly ok: false; readonly problems: readonly P[] };

/** Compiles a chain of `extends`, given from the base up. Null follows any mistake, old or new. */
export function compileChain(
  chain: readonly unknown[],
  diagnostics: Diagnostic[],
  toleratedSlips: 'all' | readonly SlipCode[],
): Ruleset | null {
  const merged = chain.reduce((base, over) => merge(base, over));
  try {
    const definition = checkShape(merged, diagnostics);
    // Without its base, most of the words in a file would be unknown.
    if (definition.extends === REPORTED) return null;
    delete definition.extends;
    if (definition.tables) {
      diagnostics.push({ path: ['tables'], message: 'only loadRuleset can read sheets' });
      return null;
    }
    for (const [language, given] of Object.entries(definition.translations ?? {}))
      if (typeof given === 'string' && given !== REPORTED)
        diagnostics.push({
          path: ['translations', language],
          message: 'only loadRuleset can read files',
        });
    const { ruleset, slipChecks } = buildRuleset(definition, diagnostics);
    if (diagnostics.length > 0) return null;
    if (toleratedSlips === 'all') return ruleset;
    for (const check of slipChecks) {
      const slip = check(ruleset);
      if (slip && !toleratedSlips.includes(slip.code!)) addDiagnostic(diagnostics, slip);
    }
    return diagnostics.length === 0 ? ruleset : null;
  } catch (error) {
    if (error instanceof CheckAborted) return null;
    throw error;
  }
}

/** What a file says it extends, if that is text. */
export function parentOf(data: unknown): string | undefined {
  const parent = isMapping(data) ? data.extends : undefined;
  return typeof parent === 'string' && parent !== REPORTED ? parent : undefined;
}
