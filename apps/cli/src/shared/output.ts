// All that the program writes passes through here, so that no user's text can drive a terminal.
import { fstatSync, writeFileSync } from 'node:fs';
import { printable } from '@turnwright/game-core/internal/text';
import picocolors from 'picocolors';
import { fileError } from './files.js';

const STDOUT = 1;
const isFile = fstatSync(STDOUT).isFile();

export const hasColours = process.stdout.isTTY === true && picocolors.isColorSupported;

/** Line ends, and the codes for bold, dim and colours. None of them moves, hides or asks anything. */
// eslint-disable-next-line no-control-regex
const [LINE_END, LINE_END_OR_COLOUR] = [/(\r?\n)/, /(\r?\n|\x1b\[(?:[12]|22|3[1-69])m)/];

function spellOut(text: string, kept: RegExp): string {
  return text
    .split(kept)
    .map((piece, i) => (i % 2 === 0 ? printable(piece) : piece))
    .join('');
}

/** Text as it may be shown on stdout. Its escapes are also those of JSON and YAML. */
export const harmless = (text: string): string =>
  spellOut(text, hasColours ? LINE_END_OR_COLOUR : LINE_END);

/** From here on, text is spelled out on stderr too, whoever writes it. */
export function guardStderr(): void {
  const { stderr } = process;
  const write = stderr.write.bind(stderr) as (chunk: unknown, ...rest: unknown[]) => boolean;
  stderr.write = (chunk: unknown, ...rest: unknown[]): boolean =>
    write(typeof chunk === 'string' ? spellOut(chunk, LINE_END) : chunk, ...rest);
}

/** Bytes go out as they are. On a file, `process.stdout` would take a short write for a whole one. */
export function print(data: string | Uint8Array): void {
  const safe = typeof data === 'string' ? harmless(data) : data;
  try {
    if (isFile) writeFileSync(STDOUT, safe);
    else process.stdout.write(safe);
  } catch (error) {
    throw fileError('<stdout>', error);
  }
}

/** A line break inside a name would pass for a line of ours. */
export function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${line.replace(/[\r\n]/g, printable)}\n`).join(''));
}

/** The one document of `--json`. */
export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** A message, which is no part of the result. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** A path as it would be typed, for a command that a message suggests. */
export function shellWord(path: string): string {
  const isBare = /^[\p{L}\p{N}_./:@+=,-]+$/u.test(path);
  return printable(isBare ? path : `'${path.replaceAll("'", "'\\''")}'`);
}
