import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { FileError, fileError } from './files.js';

/** The file holds its old contents or all of the new, whenever the disk fills or the power goes. */
export function replaceFile(file: string, contents: string | Uint8Array): void {
  try {
    // write-file-atomic takes a short write for a whole one, so it only syncs and renames.
    writeFileAtomic.sync(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, contents) });
  } catch (error) {
    throw writeError(file, error);
  }
}

export function writeError(file: string, error: unknown): unknown {
  const known = fileError(file, error);
  return known instanceof FileError
    ? new FileError(file, `${known.problem}. Nothing was changed`)
    : known;
}
