import type { Ruleset } from '@turnwright/game-core';
import { quote } from '@turnwright/game-core/internal/text';
import {
  BattleFault,
  LabError,
  withLevel,
  withValues,
  type RunOptions,
  type Variant,
} from '@turnwright/simulation';
import { parse } from 'yaml';
import { InputError } from '../shared/errors.js';
import { shellWord } from '../shared/output.js';
import { describeFailure } from '../shared/rules.js';
import type { LabFlags, Setting } from './flags.js';

export interface Levelling {
  readonly level?: number;
  readonly team?: string;
}

/** A number, null, true, false or a list as YAML reads them. Anything else is a formula or a key. */
function valueOf([path, text]: Setting): unknown {
  if (!/^([[{].*|[+-]?[\d.]+(e[+-]?\d+)?|null|true|false)$/s.test(text)) return text;
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    throw new InputError(
      `--set ${path}: ${quote(text)} is not a valid list or mapping. Write it as in a rules file`,
    );
  }
}

/** Gives the command that shows one battle, with other values in the rules if there are any. */
export type WatchCommand = (encounter: string, seed: string, variant?: Variant) => string;

/** Turns what the lab refuses into a message. */
export function asInputError(error: unknown, watch?: WatchCommand): unknown {
  if (error instanceof LabError) return new InputError(error.message);
  if (!(error instanceof BattleFault)) return error;
  const { fault, encounter, seed, variant } = error;
  const lines = [
    `It happened in ${encounter}${variant ? ` ${variant.about}` : ''}, in the battle with the seed ${seed}.`,
  ];
  // No flag can say what an ablation takes away.
  if (watch && (!variant || variant.values || variant.level))
    lines.push(`Watch it: ${watch(encounter, seed, variant)}`);
  return new InputError([describeFailure({ ok: false, fault }), ...lines].join('\n'));
}

export function orInputError<T>(ask: () => T): T {
  try {
    return ask();
  } catch (error) {
    throw asInputError(error);
  }
}

export function withSettings(ruleset: Ruleset, settings: readonly Setting[] = []): Ruleset {
  const values = Object.fromEntries(settings.map((setting) => [setting[0], valueOf(setting)]));
  return orInputError(() => withValues(ruleset, values));
}

export function atLevel(ruleset: Ruleset, { level, team }: Levelling): Ruleset {
  return level === undefined ? ruleset : orInputError(() => withLevel(ruleset, level, team));
}

export function runOptionsOf({
  battles,
  seed,
  bot = [],
}: LabFlags): RunOptions & { bot?: string; bots: Record<string, string> } {
  const pairs = bot
    .filter((text) => text.includes('='))
    .map((text) => [text.slice(0, text.indexOf('=')), text.slice(text.indexOf('=') + 1)]);
  return {
    battles,
    seed,
    bot: bot.find((text) => !text.includes('=')),
    bots: Object.fromEntries(pairs) as Record<string, string>,
  };
}

export function watchCommand(
  rules: string,
  flags: LabFlags & Levelling & { party?: readonly string[]; from?: string },
): WatchCommand {
  const { bot = [], set = [], party = [], from, team } = flags;
  return (encounter, seed, { values = {}, level = flags.level } = { about: '' }) => {
    const members = [
      ...(level === undefined ? [] : ['--level', String(level)]),
      ...party.flatMap((file) => ['--party', file]),
    ];
    const bots = bot.flatMap((name) => ['--bot', name]);
    const settings = [...new Map<string, unknown>([...set, ...Object.entries(values)])].flatMap(
      (setting) => ['--set', setting.join('=')],
    );
    const words = [
      ...(from === undefined ? [encounter, '--rules', rules] : ['--from', from]),
      ...members,
      ...(team && members.length > 0 ? ['--team', team] : []),
      ...bots,
      ...settings,
      '--watch',
      seed,
    ];
    return `turnwright simulate ${words.map(shellWord).join(' ')}`;
  };
}
