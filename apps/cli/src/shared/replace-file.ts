import { accessSync, constants, lstatSync, statSync, writeFileSync, existsSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { FileError, fileError, readTextFile } from './files.js';

/** A rename would put a file in the place of a device, a pipe, a broken link or a read-only file alike. */
export function requireReplaceable(file: string): void {
  const refuse = (what: string): never => {
    throw new FileError(
      file,
      `it is ${what}, and was left as it is. Give the name of a plain file`,
    );
  };
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })) return;
    const found = statSync(file, { throwIfNoEntry: false }) ?? refuse('a link that leads nowhere');
    if (!found.isFile()) refuse(found.isDirectory() ? 'a folder' : 'a device or a pipe');
    accessSync(file, constants.W_OK);
  } catch (error) {
    throw writeError(file, error);
  }
}

const MOST_BYTES = 100_000_000;

/** A slip such as `--out rules.yaml` must not cost the designer a file. One of our own has `mark` in it. */
export function requireOwnOrNothing(file: string, mark: string, what: string): void {
  requireReplaceable(file);
  if (!existsSync(file)) return;
  const old = readTextFile(file, MOST_BYTES);
  if (old.length === 0 || old.includes(mark)) return;
  throw new FileError(file, `it is not ${what}, and was left as it is. Choose another --out`);
}

/**
 * The file holds its old contents or all of the new, whenever the disk fills or the power goes.
 * `lastCheck` runs once the new contents are on the disk, and may throw to leave the old.
 */
export function replaceFile(
  file: string,
  contents: string | Uint8Array,
  lastCheck?: () => void,
): void {
  requireReplaceable(file);
  try {
    // write-file-atomic takes a short write for a whole one, so it only renames.
    writeFileAtomic.sync(file, '', {
      fsync: false,
      tmpfileCreated(draft) {
        writeFileSync(draft, contents, { flush: true });
        lastCheck?.();
      },
    });
  } catch (error) {
    throw writeError(file, error);
  }
}

export function writeError(file: string, error: unknown): unknown {
  if (error instanceof FileError) return error;
  const known = fileError(file, error);
  return known instanceof FileError
    ? new FileError(file, `${known.problem}. Nothing was changed`)
    : known;
}
