import { identify } from '../text/identify.js';
import { quote, unknownWord } from '../text/words.js';
import type { MemberDefinition } from './encounters.js';
import { isMapping, type Path } from './problems.js';
import type { RulesDefinition } from './schema.js';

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

/** What a path calls each item of a list: a member's id, or else the item's position from 0. */
export function itemNames(list: readonly unknown[], path: Path): string[] {
  if (path.length !== 4 || path[0] !== 'encounters' || path[2] !== 'teams')
    return list.map((_, i) => String(i));
  return (list as MemberDefinition[]).map((member) => identify(member, member.class).id);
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
      const index = names.indexOf(step);
      if (index < 0)
        return fail(
          unknownWord(
            path[2] === 'teams' && path.length === 4 ? 'member' : 'position',
            step,
            names,
          ),
        );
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
