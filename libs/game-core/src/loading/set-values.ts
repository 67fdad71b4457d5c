import { formulaAt } from '../format/paths.js';
import type { RulesDefinition } from '../format/definition.js';
import { quote } from '../text/words.js';
import { loadRuleset, type LoadOptions, type RulesText } from './load.js';
import { setValue, type WriteFailure } from './set-value.js';

type Contents = RulesText['contents'];

/** A number found in one fight cannot stand for a formula that others read differently. */
function overFormula(definition: RulesDefinition, path: string): WriteFailure | null {
  const formula = formulaAt(definition, path);
  if (formula === null) return null;
  const mend = Object.hasOwn(definition.constants ?? {}, formula)
    ? `Vary constants.${formula}`
    : 'Put a constant in the place of one of its numbers, and vary that';
  const reason = `cannot set ${quote(path)}: a number would take the place of the formula ${quote(formula)}. ${mend}`;
  return { ok: false, code: 'FORMULA', reason };
}

/** Writes what a tuning found, all or none. Gives the new contents of each file and sheet that holds a value. */
export function setValues(
  { file, contents }: RulesText,
  values: readonly { readonly path: string; readonly value: number }[],
  resolve: NonNullable<LoadOptions['resolve']>,
): { ok: true; edited: Map<string, Contents> } | WriteFailure {
  const loaded = loadRuleset(contents, { file, resolve });
  for (const { path } of values) {
    const failure = loaded.ok && overFormula(loaded.ruleset.definition, path);
    if (failure) return failure;
  }
  const edited = new Map<string, Contents>();
  const resolveEdited: typeof resolve = (path, from, sheet) => {
    const found = resolve(path, from, sheet);
    return { ...found, contents: edited.get(found.file) ?? found.contents };
  };
  for (const { path, value } of values) {
    // Either overload will do: text gives text, and bytes give bytes.
    const latest = (edited.get(file) ?? contents) as string;
    const result = setValue(latest, path, value, { file, resolve: resolveEdited });
    if (!result.ok) return result;
    if (result.sheet) edited.set(result.sheet.file, result.sheet.contents);
    else if (result.contents !== latest) edited.set(file, result.contents);
  }
  return { ok: true, edited };
}
