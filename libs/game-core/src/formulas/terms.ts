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
 * That saves a sixth of the time of `dragon` under `tactics`.
 */
export function read(term: NumberTerm, frame: Frame): number {
  const { leaf } = term;
  if (leaf === Leaf.constant) return term.value;
  if (leaf === Leaf.amount) return frame.amount;
  if (leaf === Leaf.takes) return frame.takes;
  if (leaf === Leaf.stat) return (term.ofUser ? frame.user : frame.target).stats[term.stat]!;
  if (leaf === Leaf.health) return (term.ofUser ? frame.user : frame.target).health;
  // The plus tells V8 that every branch gives a number, so that it boxes none.
  return +term.run(frame);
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
