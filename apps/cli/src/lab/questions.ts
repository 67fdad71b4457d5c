import type { Ruleset } from '@turnwright/game-core';
import { printable, quote } from '@turnwright/game-core/internal';
import { BattleFault, LabError, withValues, type RunOptions } from '@turnwright/simulation';
import { parse } from 'yaml';
import { InputError } from '../shared/errors.js';
import { shellWord } from '../shared/output.js';
import type { LabFlags, Setting } from './flags.js';

/** A number, null, true, false or a list as YAML reads them. Anything else is a formula or a key. */
function valueOf([path, text]: Setting): unknown {
  if (!/^([[{].*|[+-]?[\d.]+(e[+-]?\d+)?|null|true|false)$/s.test(text)) return text;
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    throw new InputError(
      `--set ${printable(path)}: ${quote(text)} is not a valid list or mapping. Write it as in a rules file`,
    );
  }
}

/** Turns what the lab refuses into a message. `again` is how to run the same rules and bots once more. */
export function asInputError(
  error: unknown,
  again?: (encounter: string, seed: string) => string,
): unknown {
  if (error instanceof LabError) return new InputError(printable(error.message));
  if (!(error instanceof BattleFault)) return error;
  const { fault, encounter, seed } = error;
  const lines = [
    `the rules are at fault in ${fault.path}: ${fault.message}`,
    `It happened in ${encounter}, in the battle with the seed ${seed}.`,
  ];
  return new InputError(
    [...lines, ...(again ? [`Watch it: ${again(encounter, seed)}`] : [])].map(printable).join('\n'),
  );
}

export function orInputError<T>(ask: () => T): T {
  try {
    return ask();
  } catch (error) {
    throw asInputError(error);
  }
}

/** Formulas call a constant by its bare name, so designers try that as a path too. */
export function requireWholePath({ definition }: Ruleset, path: string): void {
  if (Object.hasOwn(definition, path) || !Object.hasOwn(definition.constants ?? {}, path)) return;
  throw new InputError(`a path starts at the top of the file. Write constants.${printable(path)}`);
}

export function withSettings(ruleset: Ruleset, settings: readonly Setting[] = []): Ruleset {
  for (const [path] of settings) requireWholePath(ruleset, path);
  const values = Object.fromEntries(settings.map((setting) => [setting[0], valueOf(setting)]));
  return orInputError(() => withValues(ruleset, values));
}

export function runOptionsOf({ battles, seed, bot = [] }: LabFlags): RunOptions {
  const pairs = bot
    .filter((text) => text.includes('='))
    .map((text) => [text.slice(0, text.indexOf('=')), text.slice(text.indexOf('=') + 1)]);
  return {
    battles,
    seed,
    bot: bot.findLast((text) => !text.includes('=')),
    bots: Object.fromEntries(pairs) as Record<string, string>,
  };
}

/** The command that shows one battle of a run with these flags. */
export function watchCommand(
  rules: string,
  { bot = [], set = [] }: LabFlags,
): (encounter: string, seed: string) => string {
  const same = [
    ...bot.flatMap((name) => ['--bot', name]),
    ...set.flatMap((setting) => ['--set', setting.join('=')]),
  ];
  return (encounter, seed) =>
    [
      'turnwright simulate',
      ...[encounter, '--rules', rules, ...same, '--watch', seed].map(shellWord),
    ].join(' ');
}
