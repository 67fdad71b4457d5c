import { closeSync, openSync, readSync } from 'node:fs';
import { printable } from '@turnwright/game-core/internal/text';
import { InputError } from './errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied, or another program has it open',
  EBUSY: 'another program has it open',
  ELOOP: 'its links lead in a circle',
  EEXIST: 'it already exists',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
};

/** A problem with a whole file: `FILE: cause`. */
export class FileError extends InputError {
  constructor(
    file: string,
    readonly problem: string,
  ) {
    super(`${printable(file)}: ${problem}`);
  }
}

/** One clear line for what a file operation threw. Anything else is returned as it is. */
export function fileError(file: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return code && syscall ? new FileError(file, CAUSES[code] ?? message) : error;
}

/** How a PDF, an RTF file or a workbook begins, or the run of zeros that other binary files have. */
const NOT_TEXT = /^(%PDF-|\{\\rtf|PK\p{Cc})|\0\0\0/u;

/** Throws if these bytes, the first of a file, are those of another kind of document. */
export function requireText(file: string, bytes: Buffer): void {
  if (NOT_TEXT.test(bytes.toString('latin1', 0, 8192))) {
    throw new FileError(file, 'this is not a text file. Save it as plain text, in UTF-8');
  }
}

/** Reads no further than the limit, since a pipe or a device has no size to ask for. */
function readUpTo(file: string, limit: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const pieces: Buffer[] = [];
    for (let size = 0; size <= limit;) {
      const piece = Buffer.allocUnsafe(65_536);
      const length = readSync(descriptor, piece);
      if (length === 0) break;
      pieces.push(piece.subarray(0, length));
      size += length;
    }
    return Buffer.concat(pieces);
  } finally {
    closeSync(descriptor);
  }
}

/** A file's bytes. A missing file, a folder or a larger one is a `FileError`, and so is one that `check` refuses. */
export function readBytes(file: string, maxBytes: number, check?: typeof requireText): Buffer {
  try {
    const bytes = readUpTo(file, maxBytes);
    check?.(file, bytes);
    if (bytes.length <= maxBytes) return bytes;
    throw new FileError(file, `the file is too large. It may have ${maxBytes} bytes`);
  } catch (error) {
    throw fileError(file, error);
  }
}

export const readTextFile = (file: string, maxBytes: number): Buffer =>
  readBytes(file, maxBytes, requireText);

export const looksLikeRulesFile = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);
