import { isReservedWord } from '@turnwright/game-core/internal/format';
import { entryKeyFrom } from '@turnwright/game-core/internal/sheets';

/** These mean something else in a formula, after `to`, or as a move. */
const TAKEN =
  `wait sendIn party enemies allies reserves each story everyone amount cost takes critical
  expired priority null __proto__`.split(/\s+/);

const LONGEST = 60;

/** Hands out keys that are made from names, each only once. */
export class Names {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(taken: readonly string[] = []) {
    this.taken = new Set([...TAKEN, ...taken]);
  }

  has(key: string): boolean {
    return this.taken.has(key) || isReservedWord(key);
  }

  /** `fallback` is for a name with no letter or digit. */
  take(name: string, fallback: string): string {
    const made = [...entryKeyFrom(name)].slice(0, LONGEST).join('') || fallback;
    // A formula would read `d4Blade` as a die.
    const base = made.replace(/^(?=d\d)/i, '_');
    let [key, count] = [base, this.counts.get(base) ?? 1];
    while (this.has(key)) key = `${base}_${++count}`;
    this.counts.set(base, count);
    this.taken.add(key);
    return key;
  }
}
