import { unknownKey } from '../format/problems.js';
import type { Scope } from '../formulas/scope.js';
import type { VariableEdit } from '../model/ruleset.js';
import { entriesOf, type Context, type Formula } from './context.js';

/** The mapping under `remember`. */
export function compileVariableEdits(
  edits: Readonly<Record<string, Formula>> | undefined,
  context: Context,
  scope: Scope,
): VariableEdit[] {
  const { variables } = context.words;
  return entriesOf(edits).flatMap(([key, formula]): VariableEdit[] => {
    const here = context.at(key);
    const known = variables.get(key);
    if (!known) {
      here.report(unknownKey('variable', key, variables.keys()), 'key');
      return [];
    }
    if (!known.isTest) return [{ variable: known.index, value: here.amount(formula, scope) }];
    const test = here.test(formula, scope);
    return [{ variable: known.index, value: (frame) => Number(test(frame)) }];
  });
}
