import { normalize } from 'node:path';
import { setValues } from '@turnwright/game-core/internal/files';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { printable, quote } from '@turnwright/game-core/internal/text';
import { InputError } from '../shared/errors.js';
import { FileError, readTextFile } from '../shared/files.js';
import { replaceFile } from '../shared/replace-file.js';
import { isBuiltIn, resolveBeside } from '../shared/rules.js';

type Contents = string | Uint8Array;

/** The files that a failure interrupts are put back, so that all change or none does. */
function replaceAll(
  edited: ReadonlyMap<string, Contents>,
  originals: ReadonlyMap<string, Contents>,
): string[] {
  const written: string[] = [];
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

/** Throws if a value cannot go into the files as they are now. Otherwise returns what writes them, and says to which. */
export function prepareWrite(
  file: string,
  values: readonly { path: string; value: number }[],
): () => string[] {
  if (isBuiltIn(file)) {
    throw new InputError(
      `--write needs a rules file, and ${quote(file)} is built in. Make one with: turnwright rules ${file} > rules.yaml`,
    );
  }
  const rules = { file: normalize(file), contents: readTextFile(file, LIMITS.fileBytes) };
  const originals = new Map<string, Contents>([[rules.file, rules.contents]]);
  const result = setValues(rules, values, (path, from) => {
    const found = resolveBeside(path, from);
    originals.set(found.file, found.contents);
    return found;
  });
  if (!result.ok) throw new FileError(file, printable(result.reason));
  return () => replaceAll(result.edited, originals);
}
