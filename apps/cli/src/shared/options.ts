import { InvalidArgumentError, Option, type Command } from 'commander';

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

type Collector<T> = (text: string, earlier?: readonly T[]) => T[];

const collectors = new WeakSet<object>();

/** Makes a flag repeatable. Two values with the same `subject` would undo each other, and are refused. */
export function repeatable<T>(
  parse: (text: string) => T[],
  subject?: (value: T) => string,
): Collector<T> {
  const collect: Collector<T> = (text, earlier = []) => {
    const values = parse(text);
    for (const value of subject ? values : []) {
      const rival = earlier.find((other) => subject!(other) === subject!(value));
      if (rival !== undefined && JSON.stringify(rival) !== JSON.stringify(value))
        throw new InvalidArgumentError(`It is already given for ${subject!(value)}. Keep one.`);
    }
    return [...earlier, ...values];
  };
  collectors.add(collect);
  return collect;
}

/** Commander would keep the last value of a flag that takes one, and drop the others in silence. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (option.parseArg && collectors.has(option.parseArg)) continue;
    const values = new Set<unknown>();
    command.on(`option:${option.name()}`, (value: unknown) => {
      if (values.add(value).size > 1)
        command.error(`error: ${option.long} is given twice, and takes one value. Keep one`);
    });
  }
  command.commands.forEach(refuseRepeats);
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

/** `--level`, whose value is for `atLevel`. */
export const levelOption = (): Option =>
  new Option(
    '--level <n>',
    'set the level of every member of the first team, or of --team',
  ).argParser(wholeNumber({ min: 0 }));
