import { existsSync } from 'node:fs';
import { basename, dirname, join, normalize } from 'node:path';
import type { Ruleset } from '@turnwright/game-core';
import { setValues } from '@turnwright/game-core/internal/files';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import type { Axis } from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { FileError, readTextFile } from '../shared/files.js';
import { replaceFile, requireReplaceable } from '../shared/replace-file.js';
import { isBuiltIn, openRules, resolveBeside } from '../shared/rules.js';

type Contents = string | Uint8Array;
type Values = Parameters<typeof setValues>[1];

/** A spreadsheet that has the file open would save its old numbers over ours. LibreOffice and Excel leave these marks. */
function requireClosed(file: string): void {
  const marks = [`.~lock.${basename(file)}#`, `~$${basename(file)}`];
  const mark = marks.find((name) => existsSync(join(dirname(file), name)));
  if (mark)
    throw new FileError(
      file,
      `a spreadsheet has it open. Close it there, or if none has, remove ${mark}`,
    );
  requireReplaceable(file);
}

/** The files that a failure interrupts are put back, so that all change or none does. */
function replaceAll(
  edited: ReadonlyMap<string, Contents>,
  originals: ReadonlyMap<string, Contents>,
): string[] {
  const written: string[] = [];
  for (const file of edited.keys()) requireClosed(file);
  try {
    for (const [file, contents] of edited) {
      replaceFile(file, contents);
      written.push(file);
    }
    return written;
  } catch (error) {
    for (const file of written) replaceFile(file, originals.get(file)!);
    throw error;
  }
}

function edit(
  file: string,
  values: Values,
): { result: ReturnType<typeof setValues>; originals: Map<string, Contents> } {
  const rules = { file: normalize(file), contents: readTextFile(file, LIMITS.fileBytes) };
  const originals = new Map<string, Contents>([[rules.file, rules.contents]]);
  const result = setValues(rules, values, (path, from, sheet) => {
    const found = resolveBeside(path, from, sheet);
    originals.set(found.file, found.contents);
    return found;
  });
  return { result, originals };
}

/** Finds out before a search, and not after it, that its values could not be written. */
export function requireWritable(file: string, ranges: readonly Axis[]): void {
  if (isBuiltIn(file)) {
    throw new InputError(
      `--write needs a rules file, and ${quote(file)} is built in. Make one with: turnwright rules ${file} > rules.yaml`,
    );
  }
  for (const end of ['low', 'high'] as const) {
    const { result } = edit(
      file,
      ranges.map((range) => ({ path: range.path, value: range[end] })),
    );
    if (result.ok) for (const edited of result.edited.keys()) requireClosed(edited);
    else if (result.code !== 'VALUE_REFUSED') throw new FileError(file, result.reason);
  }
}

/** Writes the values that were found for the rules `measured`, and says to which files. */
export async function writeValues(
  file: string,
  measured: Ruleset,
  values: Values,
): Promise<string[]> {
  if (JSON.stringify((await openRules(file)).definition) !== JSON.stringify(measured.definition))
    throw new FileError(
      file,
      'the rules changed during the search, so nothing was written. Tune again',
    );
  const { result, originals } = edit(file, values);
  if (!result.ok) throw new FileError(file, result.reason);
  return replaceAll(result.edited, originals);
}
