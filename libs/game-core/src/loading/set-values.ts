import type { LoadOptions, RulesText } from './load.js';
import { setValue } from './set-value.js';

type Contents = RulesText['contents'];

/** `setValue` for several values, all or none. Gives the new contents of each file and sheet that holds one. */
export function setValues(
  { file, contents }: RulesText,
  values: readonly { readonly path: string; readonly value: number }[],
  resolve: NonNullable<LoadOptions['resolve']>,
): { ok: true; edited: Map<string, Contents> } | { ok: false; reason: string } {
  const edited = new Map<string, Contents>();
  const resolveEdited: typeof resolve = (path, from) => {
    const found = resolve(path, from);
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
