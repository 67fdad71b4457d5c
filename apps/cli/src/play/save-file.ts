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
import {
  makeSave,
  makeSaveLine,
  parseSave,
  type AnyState,
  type Save,
  type Step,
} from '@turnwright/session';
import { FileError, fileError, readTextFile } from '../shared/files.js';
import { replaceFile, writeError } from '../shared/replace-file.js';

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
  const parsed = parseSave(decodeText(readTextFile(file, MOST_BYTES)));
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

/** A save that is being played. It opens at the last move or the one before, whenever the power goes. */
export class SaveFile {
  /** The document that we wrote, and how much we have added. We add to no other. */
  private open: { readonly descriptor: number; readonly size: number; added: number } | null = null;

  constructor(private readonly file: string) {}

  write(save: Save): void {
    const text = makeSave(save);
    this.release();
    replaceFile(this.file, text);
    syncFolderOf(this.file);
    try {
      this.open = { descriptor: openSync(this.file, 'a'), size: Buffer.byteLength(text), added: 0 };
    } catch {
      // The game is saved, and the next move is written whole too.
    }
  }

  /** Saves one more move. `whole` gives the game with that move, for when a line will not do. */
  add(step: Step<AnyState>, whole: () => Save): void {
    const { open } = this;
    try {
      if (!open || open.added > Math.max(open.size, FOLD_AT) || !this.isIntact())
        return this.write(whole());
      const line = makeSaveLine(step);
      append(open.descriptor, line, open.size + open.added);
      open.added += line.length;
    } catch (error) {
      throw error instanceof FileError ? error : writeError(this.file, error);
    }
  }

  /** Leaves one plain document. If that fails, the lines still hold every move. */
  close(whole: () => Save): void {
    try {
      if (this.open?.added && this.isIntact()) this.write(whole());
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
    this.release();
  }

  /** False once another program has moved, replaced or edited the file. */
  private isIntact(): boolean {
    const { descriptor, size, added } = this.open!;
    const found = statSync(this.file, { throwIfNoEntry: false });
    return found?.ino === fstatSync(descriptor).ino && found.size === size + added;
  }

  private release(): void {
    if (this.open) closeSync(this.open.descriptor);
    this.open = null;
  }
}
