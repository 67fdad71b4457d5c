import type { Ruleset } from './ruleset.js';

const known = new WeakMap<Ruleset, Map<string, ReadonlySet<string>>>();

const LABELS = ['name', 'description', 'icon', 'image', 'sound', 'reason'];

/** Whether the rules at this path, such as `actions.smite`, use a word in anything but their labels and rewards. */
export function mentions(ruleset: Ruleset, path: string, word: string): boolean {
  if (!known.has(ruleset)) known.set(ruleset, new Map());
  const byPath = known.get(ruleset)!;
  if (!byPath.has(path)) {
    const part = path
      .split('.')
      .reduce<unknown>(
        (outer, key) => (outer as Record<string, unknown> | undefined)?.[key],
        ruleset.definition,
      );
    const text = JSON.stringify(part ?? null, (key, value: unknown) =>
      key === 'rewards' || (LABELS.includes(key) && typeof value === 'string') ? undefined : value,
    );
    byPath.set(path, new Set(text.match(/[\p{L}\p{M}\p{N}_]+/gu)));
  }
  return byPath.get(path)!.has(word);
}
