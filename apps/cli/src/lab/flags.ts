import type { Axis, ListAxis } from '@turnwright/simulation';
import { readList, readNumber, readRange } from '@turnwright/simulation/internal/lab';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { repeatable, wholeNumber } from '../shared/options.js';

export type Setting = readonly [path: string, value: string];

/** What simulate, tune, compare and check share. */
export interface LabFlags {
  readonly battles?: number;
  readonly seed: string;
  readonly bot?: readonly string[];
  readonly set?: readonly Setting[];
  readonly threads?: number;
  readonly json?: boolean;
}

function parseSetting(text: string): Setting {
  const [, path, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (path && value) return [path.trim(), value.trim()];
  throw new InvalidArgumentError('Write PATH=VALUE, as in constants.ogreHealth=400.');
}

function rangeIn(text: string): Axis | null {
  const [, path, low, high, step] = /^([^=]+)=(.+?)\.\.([^:]+)(?::(.+))?$/.exec(text) ?? [];
  return path ? readRange(path, low!, high!, step) : null;
}

export function parseAxis(text: string): Axis | ListAxis<string> {
  const range = rangeIn(text);
  if (range) return range;
  const [, path, list] = /^([^=]+)=((?:(?!\.\.).)*,(?:(?!\.\.).)*)$/s.exec(text) ?? [];
  const listed = path ? readList(path, list!) : null;
  if (listed) return listed;
  throw new InvalidArgumentError(
    'Write PATH=LOW..HIGH, PATH=LOW..HIGH:STEP or PATH=A,B,C, as in constants.ogreHealth=300..500:50.',
  );
}

export function parseVary(text: string): Axis {
  const range = rangeIn(text);
  if (range && range.step === undefined) return range;
  throw new InvalidArgumentError('Write PATH=LOW..HIGH, as in constants.ogreHealth=200..600.');
}

export function parseRate(text: string): number {
  const rate = readNumber(text);
  if (rate !== null && rate >= 0 && rate <= 1) return rate;
  throw new InvalidArgumentError(
    'Give a share from 0 to 1, such as 0.7, or a percentage, such as 70%.',
  );
}

export function setOption(): Option {
  return new Option(
    '--set <path=value>',
    'change a value in the rules for this run; repeatable',
  ).argParser(
    repeatable(
      (text) => [parseSetting(text)],
      ([path]) => path,
    ),
  );
}

export function withRunFlags(command: Command): Command {
  return command
    .option(
      '--battles <n>',
      'battles for each figure; the default is as many as make it sure',
      wholeNumber({ min: 1 }),
    )
    .option('--seed <text>', 'the same seed gives the same result', '1')
    .addOption(setOption())
    .option('--threads <n>', 'the default is one for each core', wholeNumber({ min: 1, max: 256 }))
    .option('--json', 'print the result as JSON');
}

export function withLabFlags(command: Command): Command {
  return withRunFlags(command).option(
    '--bot <[team=]name>',
    'random, careless, greedy, tactics (the default), search, or a strategy; repeatable',
    repeatable(
      (text) => [text],
      (text) => /^(.*?)=/s.exec(text)?.[1] ?? 'every team',
    ),
  );
}
