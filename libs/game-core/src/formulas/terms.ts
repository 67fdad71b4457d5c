import { LIMITS } from '../limits.js';
import type { Frame } from '../model/frame.js';
import type { Amount, Test, Who } from '../model/ruleset.js';

/** The numbers that formulas read most. Any other is `computed`. */
export const enum Leaf {
  computed,
  constant,
  amount,
  userStat,
  targetStat,
  userHealth,
  targetHealth,
  takes,
  /** Worked out from nothing but one side's stats, and so remembered for as long as those stay. */
  ofUser,
  ofTarget,
}

export interface NumberTerm {
  readonly type: 'number';
  /** Always gives a finite number, or throws a fault. */
  readonly run: Amount;
  /** Known when the rules load. */
  readonly constant: number | undefined;
  readonly leaf: Leaf;
  /** Which stat, for a leaf that is one. */
  readonly stat: number;
  /** For `ofUser` and `ofTarget`, by character: the stats that it last had, and what they gave. */
  readonly statsSeen: (readonly number[])[];
  readonly values: number[];
}

export interface TestTerm {
  readonly type: 'test';
  readonly run: Test;
  readonly constant?: boolean;
}

export interface CharacterTerm {
  readonly type: 'character';
  readonly run: Who;
  readonly role?: 'user' | 'target';
}

/** A compiled part of a formula. */
export type Term = NumberTerm | TestTerm | CharacterTerm;

/**
 * The same as `term.run(frame)`. Operators read their operands through this, since V8 can inline it
 * and cannot inline a closure that differs each time, whose call also allocates its result.
 */
export function read(term: NumberTerm, frame: Frame): number {
  const { leaf } = term;
  if (leaf === Leaf.constant) return term.constant!;
  if (leaf === Leaf.computed) return term.run(frame);
  if (leaf === Leaf.amount) return frame.amount;
  if (leaf === Leaf.takes) return frame.takes;
  const who = isUsers(leaf) ? frame.user : frame.target;
  if (leaf >= Leaf.ofUser)
    return term.statsSeen[who.index] === who.stats ? term.values[who.index]! : term.run(frame);
  return leaf < Leaf.userHealth ? who.stats[term.stat]! : who.health;
}

const isUsers = (leaf: Leaf): boolean =>
  leaf === Leaf.userStat || leaf === Leaf.ofUser || leaf === Leaf.userHealth;

/**
 * The term, made to remember its value if it reads only constants and one side's stats. That counts
 * on a character's `stats` being replaced, never edited, whenever one of them or its level changes.
 */
export function remembered(term: Term, operands: readonly NumberTerm[]): Term {
  const reads = (stat: Leaf, derived: Leaf): boolean =>
    operands.every(({ leaf }) => leaf === Leaf.constant || leaf === stat || leaf === derived);
  const leaf = reads(Leaf.userStat, Leaf.ofUser)
    ? Leaf.ofUser
    : reads(Leaf.targetStat, Leaf.ofTarget)
      ? Leaf.ofTarget
      : null;
  if (leaf === null || term.type !== 'number' || term.constant !== undefined) return term;
  const result = number((frame) => {
    const { index, stats } = leaf === Leaf.ofUser ? frame.user : frame.target;
    const { statsSeen, values } = result;
    if (statsSeen[index] === stats) return values[index]!;
    const value = term.run(frame);
    // A script may make characters without end.
    if (index < LIMITS.members) [statsSeen[index], values[index]] = [stats, value];
    return value;
  }, leaf);
  return result;
}

export function number(run: Amount, leaf = Leaf.computed, stat = 0, value?: number): NumberTerm {
  return { type: 'number', run, constant: value, leaf, stat, statsSeen: [], values: [] };
}

export const test = (run: Test): TestTerm => ({ type: 'test', run });

/** The value of a name whose own formula has a mistake. It fits anywhere, so that no more follow. */
export const BROKEN = number(() => 0);

export function constant(value: number): NumberTerm {
  return number(() => value, Leaf.constant, 0, value);
}

export function truth(value: boolean): TestTerm {
  return { type: 'test', run: () => value, constant: value };
}

export function statOf({ role, run: who }: CharacterTerm, stat: number): NumberTerm {
  if (role === 'user') return number((frame) => frame.user.stats[stat]!, Leaf.userStat, stat);
  if (role === 'target') return number((frame) => frame.target.stats[stat]!, Leaf.targetStat, stat);
  return number((frame) => who(frame).stats[stat]!);
}

export function healthOf({ role, run: who }: CharacterTerm): NumberTerm {
  const leaf = role === 'user' ? Leaf.userHealth : role ? Leaf.targetHealth : Leaf.computed;
  return number((frame) => who(frame).health, leaf);
}
