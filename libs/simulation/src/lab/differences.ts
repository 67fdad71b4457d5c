import { isMapping, itemNames, type Path } from '@turnwright/game-core/internal/format';

/** One value that differs between two rulesets. It is null on the side that lacks it. */
export interface RuleChange {
  /** Dotted, as for `withValues`. */
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

/** Null for a value that is told whole, as a list of keys is. */
function partsOf(data: unknown, path: Path): Map<string, unknown> | null {
  if (isMapping(data)) return new Map(Object.entries(data));
  if (!Array.isArray(data) || !data.some(isMapping)) return null;
  const names = itemNames(data, path);
  return new Set(names).size < names.length
    ? null
    : new Map(names.map((name, i) => [name, data[i]]));
}

export function changesBetween(before: unknown, after: unknown, path: Path = []): RuleChange[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const [olds, news] = [partsOf(before, path), partsOf(after, path)];
  const whole = { path: path.join('.'), before: before ?? null, after: after ?? null };
  if (!olds || !news) return [whole];
  const changes = [...new Set([...olds.keys(), ...news.keys()])].flatMap((key) =>
    changesBetween(olds.get(key), news.get(key), [...path, key]),
  );
  // The same members in another order.
  const isReordered =
    changes.length === 0 &&
    Array.isArray(before) &&
    [...olds.keys()].join() !== [...news.keys()].join();
  return isReordered ? [{ ...whole, before: [...olds.keys()], after: [...news.keys()] }] : changes;
}
