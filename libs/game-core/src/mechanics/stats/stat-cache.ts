import { HOOKS } from '../../model/hooks.js';
import type { Ruleset } from '../../model/ruleset.js';
import type { CharacterState } from '../../state/state.js';

// A fight goes through the same few sets of conditions again and again, and a run through the same
// fight. Stats follow from nothing but the origin, the level and the traits that have modifiers, so
// they are worked out once for each such list, and shared. Nothing may edit a character's `stats`.

export interface CachedStats {
  stats: readonly number[] | null;
  hasMana: boolean;
  /** What working them out cost, which each use is charged again, so that a cache changes no game. */
  work: number;
  readonly next: Map<number, CachedStats>;
}

const MOST_ENTRIES = 20_000;

const caches = new WeakMap<Ruleset, { root: CachedStats; size: number }>();

const blank = (): CachedStats => ({ stats: null, hasMana: false, work: 0, next: new Map() });

/** The entry for a character as it is now. Null if its stats follow from more: rolls, `set` or `change`. */
export function statsEntry(ruleset: Ruleset, character: CharacterState): CachedStats | null {
  if (character.own.length > 0 || character.statSeed !== undefined) return null;
  let cache = caches.get(ruleset);
  if (!cache || cache.size > MOST_ENTRIES)
    caches.set(ruleset, (cache = { root: blank(), size: 0 }));
  const step = (from: CachedStats, key: number): CachedStats => {
    let entry = from.next.get(key);
    if (!entry) {
      from.next.set(key, (entry = blank()));
      cache.size++;
    }
    return entry;
  };
  const { held, hooks } = character;
  let entry = step(step(cache.root, character.origin), character.level);
  for (let i = 0; i < held.length; i++) {
    const { trait, stacks, source } = held[i]!;
    const { add, multiply } = ruleset.traits[trait]!;
    // A modifier that asks what its bearer has makes all of it count. Below 0, stacks are never taken for a trait.
    if (hooks & HOOKS.watches)
      entry = step(step(entry, source === character.index ? -stacks : -stacks - 0.5), trait);
    else if (add.length + multiply.length > 0) entry = step(entry, trait);
  }
  return entry;
}
