import { fstatSync, writeFileSync } from 'node:fs';
import { printable, printableLines } from '@turnwright/game-core/internal/text';
import { fileError } from './files.js';

const STDOUT = 1;
const isFile = fstatSync(STDOUT).isFile();

/** All results go through here, since on a file `process.stdout` takes a short write for a whole one. */
export function print(data: string | Uint8Array): void {
  try {
    if (isFile) writeFileSync(STDOUT, data);
    else process.stdout.write(data);
  } catch (error) {
    throw fileError('<stdout>', error);
  }
}

export function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${line}\n`).join(''));
}

/** The one document of `--json`. */
export function printJson(value: unknown): void {
  printLines([printableLines(JSON.stringify(value, null, 2))]);
}

/** A path as it would be typed, for a command that a message suggests. */
export function shellWord(path: string): string {
  const isBare = /^[\p{L}\p{N}_./:@+=,-]+$/u.test(path);
  return printable(isBare ? path : `'${path.replaceAll("'", "'\\''")}'`);
}
