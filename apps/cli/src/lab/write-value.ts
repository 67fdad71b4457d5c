import { normalize } from 'node:path';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { printable, quote } from '@turnwright/game-core/internal/text';
import { setValue } from '@turnwright/game-core/yaml';
import { InputError } from '../shared/errors.js';
import { FileError, readTextFile } from '../shared/files.js';
import { replaceFile } from '../shared/replace-file.js';
import { isBuiltIn, resolveBeside } from '../shared/rules.js';

/** Throws if the value cannot go into the file as it is now. Otherwise returns what writes it, and says to which file. */
export function prepareWrite(file: string, path: string, value: number): () => string {
  if (isBuiltIn(file)) {
    throw new InputError(
      `--write needs a rules file, and ${quote(file)} is built in. Make one with: turnwright rules ${file} > rules.yaml`,
    );
  }
  const edited = setValue(readTextFile(file, LIMITS.fileBytes), path, value, {
    file: normalize(file),
    resolve: resolveBeside,
  });
  if (!edited.ok) throw new FileError(file, printable(edited.reason));
  const target = edited.sheet ?? { file, contents: edited.contents };
  return () => {
    replaceFile(target.file, target.contents);
    return target.file;
  };
}
