import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '@turnwright/game-core/internal/decode';
import { parseSave, type AnyState, type Save, type SaveText } from '@turnwright/session';
import { FileError, fileError, readTextFile } from '../shared/files.js';
import { shellWord } from '../shared/output.js';
import { replaceFile, requireReplaceable, writeError } from '../shared/replace-file.js';

const MOST_BYTES = 500_000_000;

/** Lines are folded into the document once they outweigh both it and this. */
const FOLD_AT = 1_000_000;

/** A link that leads nowhere counts too, since a write would replace it. */
export function isTaken(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError(file, error);
  }
}

export function readSave(file: string): Save {
  const parsed = parseSave(decodeText(readTextFile(file, MOST_BYTES), ['utf-8']));
  if (parsed.ok) return parsed.save;
  throw new FileError(file, parsed.reason);
}

/** Lines that are added to a renamed file last only if the rename does. */
function syncFolderOf(file: string): void {
  try {
    const folder = openSync(dirname(realpathSync(file)), 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some file systems cannot sync a folder.
  }
}

/** Adds all of the line to a file of this size, or none of it. */
function append(descriptor: number, line: string, size: number): void {
  try {
    writeFileSync(descriptor, line);
    fsyncSync(descriptor);
  } catch (error) {
    ftruncateSync(descriptor, size);
    throw error;
  }
}

/** Differs after any write to the file. Null if there is no file. */
function stampOf(file: string | number): string | null {
  const found =
    typeof file === 'number'
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true, throwIfNoEntry: false });
  return found ? [found.ino, found.size, found.mtimeNs].join() : null;
}

/**
 * A save that is being played. It opens at the last move or the one before, whenever the power goes,
 * and never takes the place of what another run has saved.
 */
export class SaveFile {
  /** The document that we wrote, and how much we have added. We add to no other. */
  private open: { readonly descriptor: number; readonly size: number; added: number } | null = null;
  /** The file as we last read or wrote it, and the state that it then held. */
  private known: { readonly stamp: string | null; readonly state: unknown } | null = null;

  constructor(private readonly file: string) {}

  read(): Save {
    requireReplaceable(this.file);
    const stamp = stampOf(this.file);
    const save = readSave(this.file);
    this.known = { stamp, state: save.state };
    return save;
  }

  write(state: AnyState, text: string): void {
    const size = Buffer.byteLength(text);
    if (size > MOST_BYTES)
      throw new FileError(
        this.file,
        `a save may have ${MOST_BYTES} bytes. It holds the game up to this move`,
      );
    this.release();
    replaceFile(this.file, text, () => this.requireSameGame());
    this.known = { stamp: stampOf(this.file), state };
    syncFolderOf(this.file);
    try {
      this.open = { descriptor: openSync(this.file, 'a'), size, added: 0 };
    } catch {
      // The game is saved, and the next move is written whole too.
    }
  }

  /** Saves the step that led to `state`. */
  add(state: AnyState, text: SaveText): void {
    const { open } = this;
    try {
      const line = text.line();
      if (!open || line === null || !this.isUntouched()) return this.write(state, text.whole());
      const isDue = open.added > Math.max(open.size, FOLD_AT);
      if (isDue || open.size + open.added + line.length > MOST_BYTES)
        return this.write(state, text.whole());
      append(open.descriptor, line, open.size + open.added);
      open.added += line.length;
      // Of our own file, in case another has just taken its name.
      this.known = { stamp: stampOf(open.descriptor), state };
    } catch (error) {
      throw writeError(this.file, error);
    }
  }

  /** Leaves one plain document. If that fails, the lines still hold every move. */
  close(state: AnyState, whole: () => string): void {
    try {
      if (this.open?.added && this.isUntouched()) this.write(state, whole());
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
    this.release();
  }

  private isUntouched(): boolean {
    return stampOf(this.file) === this.known?.stamp;
  }

  /** Another run may have written the file without making a move, as it does when it leaves. */
  private requireSameGame(): void {
    if (stampOf(this.file) === null || this.isUntouched()) return;
    if (!this.known) throw new FileError(this.file, 'it has just appeared, and was left as it is');
    if (JSON.stringify(readSave(this.file).state) === JSON.stringify(this.known.state)) return;
    throw new FileError(
      this.file,
      `another run has played on in this file, so this move was not made. To go on from there: turnwright play --save ${shellWord(this.file)}`,
    );
  }

  private release(): void {
    if (this.open) closeSync(this.open.descriptor);
    this.open = null;
  }
}
