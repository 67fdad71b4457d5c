// The numbers in the rules, by their dotted paths.
import type { RulesDefinition, Ruleset } from '@turnwright/game-core';
import {
  inheritedStat,
  isMapping,
  itemNames,
  resolvePath,
  type Path,
} from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import { matchupOf } from '../battles/matchup.js';
import { readNumber } from './typed-values.js';
import { kindOf } from '../battles/kinds.js';

/** YAML gives `85%` as text. */
function plainNumber(data: unknown): number | null {
  if (typeof data === 'string' && data.endsWith('%')) return readNumber(data);
  return typeof data === 'number' ? data : null;
}

/** A number in the rules that the lab can vary. */
export interface Tunable {
  readonly path: string;
  readonly value: number;
}

function numbersIn(data: unknown, path: Path, names: readonly string[]): Tunable[] {
  const value = plainNumber(data);
  if (value !== null) return [{ path: names.join('.'), value }];
  if (Array.isArray(data)) {
    const items = itemNames(data, path);
    return data.flatMap((item, i) =>
      items[i]!.includes('.') ? [] : numbersIn(item, [...path, i], [...names, items[i]!]),
    );
  }
  const entries = isMapping(data) ? Object.entries(data) : [];
  return entries.flatMap(([key, part]) =>
    key === 'expect' ? [] : numbersIn(part, [...path, key], [...names, key]),
  );
}

/** Every plain number that a sweep or a tuning could vary: the constants first, then the encounter's own. */
export function tunablePaths(ruleset: Ruleset, encounter: string): Tunable[] {
  const { definition } = ruleset;
  const fights = kindOf(matchupOf(ruleset, encounter, {})).encounters;
  const rules = {
    ...definition,
    campaigns: { [encounter]: definition.campaigns?.[encounter] },
    encounters: Object.fromEntries(fights.map((key) => [key, definition.encounters![key]])),
  };
  const first = ['constants', 'campaigns', 'encounters', 'classes', 'actions'] as const;
  const rest = [
    'conditions',
    'styles',
    'gear',
    'items',
    'talents',
    'stats',
    'pools',
    'everyone',
  ] as const;
  return [...first, ...rest].flatMap((section) => numbersIn(rules[section], [section], [section]));
}

/** The plain number that the rules have at a path. A class's stat may be left to its default. */
export function numberAt({ definition }: Ruleset, dotted: string): number | null {
  const found = resolvePath(definition, dotted);
  if (!found.ok) return null;
  return plainNumber(found.value ?? inheritedStat(definition, found.path));
}

const MOST_GUESSES = 3;

/** Formulas and sheets name a number in fewer words than its path has, so designers leave some out. */
function fullerPaths(definition: RulesDefinition, dotted: string): string[] {
  const typed = dotted.toLowerCase().replaceAll(' ', '').split('.');
  const all = numbersIn(definition, [], []).map(({ path }) => path);
  const guesses = all.filter((path) => {
    const steps = path.toLowerCase().split('.');
    const found = steps.reduce((n, step) => (step === typed[n] ? n + 1 : n), 0);
    return found === typed.length && steps.at(-1) === typed.at(-1);
  });
  return guesses.length <= MOST_GUESSES ? guesses : [];
}

/** Why a path leads nowhere, as far as that shows before a value is put there. */
export function pathProblem(definition: RulesDefinition, dotted: string): string | null {
  const found = resolvePath(definition, dotted);
  if (found.ok && found.value !== undefined) return null;
  const [section, , key = '', ...rest] = dotted.split('.');
  const isStat = ['maxHealth', 'maxMana', ...Object.keys(definition.stats ?? {})].includes(key);
  const isBareStat = section === 'classes' && isStat && rest.length === 0;
  // Any other key that is missing may be one that is left to its default.
  if (found.ok && !isBareStat) return null;
  const guesses = fullerPaths(definition, dotted);
  if (guesses.length > 0)
    return `${quote(dotted)} is not a whole path. Write ${guesses.join(' or ')}`;
  return found.ok ? null : found.message;
}
