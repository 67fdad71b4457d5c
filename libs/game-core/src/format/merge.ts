import { LIMITS } from '../limits.js';
import { isMapping } from './problems.js';

/** Rules that extend others, as in `Overrides<RulesDefinition>`: any key may be left out, but a list is whole. */
export type Overrides<Whole> = Whole extends readonly unknown[]
  ? Whole
  : { [Key in keyof Whole]?: Overrides<Whole[Key]> };

/** `extends`: mappings merge, and lists and single values replace. */
export function merge(base: unknown, over: unknown, depth = 0): unknown {
  if (!isMapping(base) || !isMapping(over) || depth > LIMITS.nesting) return over;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    if (value !== undefined) merged.set(key, merge(merged.get(key), value, depth + 1));
  }
  return Object.fromEntries(merged);
}
