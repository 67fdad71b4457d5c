export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** The one document of `--json`. */
export function printJson(value: unknown): void {
  printLines([JSON.stringify(value, null, 2)]);
}
