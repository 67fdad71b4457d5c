import { LIMITS } from '../limits.js';
import type { Frame } from '../model/frame.js';
import type { Amount, Test, Who } from '../model/ruleset.js';

/** The numbers that formulas read most. Any other is `computed`. */
export const enum Leaf {
  computed,
  constant,
  amount,
  takes,
  stat,
  health,
  /** Worked out from nothing but one side's stats, and so remembered for as long as those stay. */
  remembered,
}

export interface NumberTerm {
  readonly type: 'number';
  /** Always gives a finite number, or throws a fault. */
  readonly run: Amount;
  /** Known when the rules load. */
  readonly constant: number | undefined;
  readonly leaf: Leaf;
  /** The same as `constant`, in a field that holds only numbers. */
  readonly value: number;
  readonly stat: number;
  /** Whether a leaf reads the user, or else the target. */
  readonly ofUser: boolean;
  /** For `remembered`, by character: the stats that it last had, and what they gave. */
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
  if (leaf === Leaf.constant) return term.value;
  if (leaf === Leaf.amount) return frame.amount;
  if (leaf === Leaf.takes) return frame.takes;
  if (leaf !== Leaf.computed) {
    const who = term.ofUser ? frame.user : frame.target;
    if (leaf === Leaf.stat) return who.stats[term.stat]!;
    if (leaf === Leaf.health) return who.health;
    if (term.statsSeen[who.index] === who.stats) return term.values[who.index]!;
  }
  // The plus tells V8 that every branch gives a number, so that it boxes none.
  return +term.run(frame);
}

/**
 * The term, made to remember its value if it reads only constants and one side's stats. That counts
 * on a character's `stats` being replaced, never edited, whenever one of them or its level changes.
 */
export function remembered(term: Term, operands: readonly NumberTerm[]): Term {
  const varying = operands.filter(({ leaf }) => leaf !== Leaf.constant);
  const ofUser = varying[0]?.ofUser;
  const readsStats = (operand: NumberTerm): boolean =>
    operand.ofUser === ofUser && (operand.leaf === Leaf.stat || operand.leaf === Leaf.remembered);
  if (term.type !== 'number' || varying.length === 0 || !varying.every(readsStats)) return term;
  const result = number(
    (frame) => {
      const { index, stats } = ofUser ? frame.user : frame.target;
      const { statsSeen, values } = result;
      if (statsSeen[index] === stats) return values[index]!;
      const value = term.run(frame);
      // A script may make characters without end.
      if (index < LIMITS.members) [statsSeen[index], values[index]] = [stats, value];
      return value;
    },
    Leaf.remembered,
    ofUser,
  );
  return result;
}

export function number(
  run: Amount,
  leaf = Leaf.computed,
  ofUser = false,
  stat = 0,
  constant?: number,
): NumberTerm {
  return {
    type: 'number',
    run,
    constant,
    leaf,
    value: constant ?? 0,
    stat,
    ofUser,
    statsSeen: [],
    values: [],
  };
}

export const test = (run: Test): TestTerm => ({ type: 'test', run });

/** The value of a name whose own formula has a mistake. It fits anywhere, so that no more follow. */
export const BROKEN = number(() => 0);

export function constant(value: number): NumberTerm {
  return number(() => value, Leaf.constant, false, 0, value);
}

export function truth(value: boolean): TestTerm {
  return { type: 'test', run: () => value, constant: value };
}

export function statOf({ role, run: who }: CharacterTerm, stat: number): NumberTerm {
  if (role === 'user') return number((frame) => frame.user.stats[stat]!, Leaf.stat, true, stat);
  if (role === 'target')
    return number((frame) => frame.target.stats[stat]!, Leaf.stat, false, stat);
  return number((frame) => who(frame).stats[stat]!);
}

export function healthOf({ role, run: who }: CharacterTerm): NumberTerm {
  return number((frame) => who(frame).health, role ? Leaf.health : Leaf.computed, role === 'user');
}
