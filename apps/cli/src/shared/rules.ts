import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, normalize } from 'node:path';
import { rulesets, type Failure, type Ruleset } from '@turnwright/game-core';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { isWorkbook } from '@turnwright/game-core/internal/sheets';
import { printable, quote, unknownWord } from '@turnwright/game-core/internal/text';
import {
  formatProblem,
  loadRuleset,
  type FileProblem,
  type RulesText,
} from '@turnwright/game-core/yaml';
import { InputError } from './errors.js';
import { FileError, looksLikeRulesFile, readTextFile } from './files.js';
import { DEFAULT_RULES } from './options.js';
import { shellWord } from './output.js';
import { tabIn, withWorkbooks } from './workbooks.js';

export class RulesError extends InputError {
  constructor(readonly problems: readonly FileProblem[]) {
    super(problems.map(formatProblem).join('\n'));
  }
}

export function isBuiltIn(name: string): name is keyof typeof rulesets {
  return Object.hasOwn(rulesets, name);
}

/** Fetches what a file `extends`, or a sheet of its `tables`, from beside that file. */
export function resolveBeside(path: string, from: string, sheet?: string): RulesText {
  const file = isAbsolute(path) ? normalize(path) : join(dirname(from), path);
  try {
    return isWorkbook(file)
      ? tabIn(file, sheet)
      : { file, contents: readTextFile(file, LIMITS.sheetBytes) };
  } catch (error) {
    throw error instanceof FileError ? new Error(error.problem) : error;
  }
}

async function loadRulesFile(file: string, resolve: typeof resolveBeside): Promise<Ruleset> {
  if (/\.[ct]sv$/i.test(file) || isWorkbook(file))
    throw new FileError(
      file,
      `this is a sheet. Give a rules file that names it, as in tables: { classes: ${printable(basename(file))} }, or make one with: turnwright import ${shellWord(file)}`,
    );
  const contents = readTextFile(file, LIMITS.fileBytes);
  const loaded = await withWorkbooks(() =>
    loadRuleset(contents, { file: normalize(file), resolve }),
  );
  if (!loaded.ok) throw new RulesError(loaded.problems);
  return loaded.ruleset;
}

/** What `--rules` names: a built-in ruleset, else a file. */
export async function openRules(nameOrFile: string, resolve = resolveBeside): Promise<Ruleset> {
  if (isBuiltIn(nameOrFile)) return rulesets[nameOrFile];
  if (/[./\\]/.test(nameOrFile) || existsSync(nameOrFile))
    return loadRulesFile(nameOrFile, resolve);
  const problem = unknownWord('ruleset', nameOrFile, Object.keys(rulesets));
  throw new InputError(`${problem} (or give the path of a rules file)`);
}

/** The keys of all that can be played: campaigns, then encounters. */
export const playableKeys = ({ campaigns, encounters }: Ruleset): string[] => [
  ...campaigns.keys(),
  ...encounters.keys(),
];

/** The built-ins that have a campaign, which a player of the default rules is offered too. */
export const builtInsWithCampaigns = (): Ruleset[] =>
  Object.values(rulesets).filter(({ campaigns }) => campaigns.size > 0);

/** The default rules, but for a key that only another built-in has, which so needs no `--rules`. */
export function rulesFor(rules: string, keys: readonly string[]): string {
  if (rules !== DEFAULT_RULES) return rules;
  const missing = keys.filter((key) => !rulesets[DEFAULT_RULES].encounters.has(key));
  const has = (name: keyof typeof rulesets): boolean =>
    missing.some((key) => playableKeys(rulesets[name]).includes(key));
  return Object.keys(rulesets).filter(isBuiltIn).find(has) ?? rules;
}

/** What the default rules lack most often means that `--rules` was forgotten. */
export const orOwnRules = (problem: string, rules: string): string =>
  rules === DEFAULT_RULES
    ? `${problem} (in the built-in ${DEFAULT_RULES}; for your own rules, add --rules FILE)`
    : problem;

export function requireEncounter(ruleset: Ruleset, key: string, rules: string): void {
  const known = playableKeys(ruleset);
  if (known.includes(key)) return;
  if (looksLikeRulesFile(key)) {
    throw new InputError(
      `${quote(key)} stands where an encounter goes. For a rules file, write --rules ${shellWord(key)}`,
    );
  }
  const others = rules === DEFAULT_RULES ? builtInsWithCampaigns() : [];
  const campaigns = others.flatMap((other) => [...other.campaigns.keys()]);
  const problem = unknownWord('encounter', key, [...campaigns, ...known]);
  throw new InputError(orOwnRules(problem, rules));
}

/** A refusal or a fault, as one line that is safe for a terminal. */
export function describeFailure({ refusal, fault }: Failure): string {
  return printable(
    refusal ? refusal.message : `the rules are at fault in ${fault.path}: ${fault.message}`,
  );
}
