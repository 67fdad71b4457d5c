import { identify } from '../text/identify.js';
import { quote, unknownWord } from '../text/words.js';
import type { MemberDefinition } from './encounters.js';
import { isMapping, type Path } from './problems.js';
import type { RulesDefinition } from './definition.js';

export type PathResult =
  | { readonly ok: true; readonly path: Path; readonly value: unknown }
  | { readonly ok: false; readonly message: string };

/** Mappings whose keys the designer chooses, so that the compiler could not catch a new, mistyped one. */
const OPEN = new Set(['teams', 'let', 'params', 'actions', 'conditions', 'strategies']);

function mayAddKey(path: Path): boolean {
  if (path.length <= 1) return path[0] === 'turns';
  return typeof path.at(-1) === 'number'
    ? path.at(-2) !== 'damage'
    : !OPEN.has(String(path.at(-1)));
}

function holdsMembers(path: Path): boolean {
  if (path[0] === 'campaigns') return path.at(-1) === 'party' || path.at(-1) === 'join';
  return path.length === 4 && path[0] === 'encounters' && path[2] === 'teams';
}

/** What a path calls each item of a list: a member's or a step's id, or else its position from 0. */
export function itemNames(list: readonly unknown[], path: Path): string[] {
  if (holdsMembers(path))
    return (list as MemberDefinition[]).map((member) => identify(member, member.class).id);
  return list.map((item, i) => String((isMapping(item) ? item.id : undefined) ?? i));
}

/**
 * Follows a dotted path such as `encounters.bridge.teams.heroes.una.level`. It may end in keys that
 * are left to their defaults, and its value is then undefined.
 */
export function resolvePath(definition: RulesDefinition, dotted: string): PathResult {
  const path: (string | number)[] = [];
  let value: unknown = definition;
  for (const step of dotted.split('.')) {
    const fail = (message: string): PathResult => ({
      ok: false,
      message: `${quote(dotted)}: ${message}`,
    });
    if (Array.isArray(value)) {
      const names = itemNames(value, path);
      // A step that has an id may still be named by its position.
      const isPosition = !holdsMembers(path) && /^\d+$/.test(step) && Number(step) < names.length;
      const index = !names.includes(step) && isPosition ? Number(step) : names.indexOf(step);
      if (index < 0)
        return fail(unknownWord(holdsMembers(path) ? 'member' : 'position', step, names));
      path.push(index);
      value = value[index];
    } else if (isMapping(value) || value === undefined) {
      const has = value !== undefined && Object.hasOwn(value, step);
      const isDefault = mayAddKey(path) || (path.length === 0 && step === 'turns');
      if (!has && !isDefault) return fail(unknownWord('key', step, Object.keys(value ?? {})));
      path.push(step);
      value = has ? value![step] : undefined;
    } else
      return fail(`${quote(String(path.at(-1)))} is a single value, with no ${quote(step)} inside`);
  }
  return { ok: true, path, value };
}

/** The formula, or the list by level, that a number at `path` would take the place of. Null for a plain number or nothing. */
export function formulaAt(definition: RulesDefinition, dotted: string): string | null {
  const found = resolvePath(definition, dotted);
  if (!found.ok) return null;
  const value = found.value ?? inheritedStat(definition, found.path);
  if (Array.isArray(value)) return `[${value.join(', ')}]`;
  return typeof value === 'string' && /\p{L}/u.test(value) ? value : null;
}

/** What a class, or a member who may gain levels, has for a stat that it leaves out. */
export function inheritedStat(definition: RulesDefinition, path: Path): unknown {
  if (path.at(-2) !== 'stats') return undefined;
  const stat = String(path.at(-1));
  if (path[0] === 'classes') return definition.stats?.[stat];
  if (path[0] !== 'campaigns') return undefined;
  const member = path
    .slice(0, -2)
    .reduce<unknown>((part, step) => (part as Record<string, unknown>)?.[step], definition);
  const own = definition.classes?.[(member as MemberDefinition | undefined)?.class ?? '']?.stats;
  return own?.[stat] ?? definition.stats?.[stat];
}

/** A copy of `data` with `value` at `path`. Parts that the built-ins share stay as they were elsewhere. */
export function replaced(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(data))
    return data.map((item, i) => (i === step ? replaced(item, rest, value) : item));
  const entries = new Map<string, unknown>(Object.entries(data ?? {}));
  return Object.fromEntries(
    entries.set(String(step), replaced(entries.get(String(step)), rest, value)),
  );
}
