import { InvalidArgumentError, Option } from 'commander';

interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** Parses a flag's value, from 0 to a billion unless told otherwise. */
export function wholeNumber({ min = 0, max = 1e9 }: Range = {}): (text: string) => number {
  return (text: string): number => {
    const value = Number(text) + 0;
    if (/^[+-]?\d+(\.00?)?$/.test(text.trim()) && value >= min && value <= max) return value;
    const separators = /\d[,_ ]\d/.test(text) ? ', with no commas or spaces' : '';
    // Commander puts the flag's name and the value before this.
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}${separators}.`);
  };
}

export const DEFAULT_RULES = 'adventure';

/** `--rules`, whose value is for `openRules`. */
export function rulesOption(): Option {
  return new Option('--rules <name|file>', 'a built-in ruleset or a rules file').default(
    DEFAULT_RULES,
  );
}

/** The end of a command's help. Each line is what follows `turnwright`. */
export function examples(...lines: string[]): string {
  const heading = lines.length === 1 ? 'Example' : 'Examples';
  return `\n${heading}:\n${lines.map((line) => `  turnwright ${line}`).join('\n')}`;
}
