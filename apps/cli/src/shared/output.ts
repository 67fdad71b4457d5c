import { printable } from '@turnwright/game-core/internal/text';

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** The one document of `--json`. */
export function printJson(value: unknown): void {
  printLines([JSON.stringify(value, null, 2)]);
}

/** A path as it would be typed, for a command that a message suggests. */
export function shellWord(path: string): string {
  const isBare = /^[\p{L}\p{N}_./:@+=,-]+$/u.test(path);
  return printable(isBare ? path : `'${path.replaceAll("'", "'\\''")}'`);
}
