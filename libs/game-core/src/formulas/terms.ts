import type { Amount, Test, Who } from '../model/ruleset.js';

export interface NumberTerm {
  readonly type: 'number';
  readonly run: Amount;
  /** Known when the rules load. */
  readonly constant?: number;
  /** A plain read, which cannot stop being finite. */
  readonly safe?: boolean;
  /** Set when the term is a multiple of one stat of the user or the target, which fuses into one closure. */
  readonly read?: { readonly of: 'user' | 'target'; readonly stat: number; readonly times: number };
  /** Set when the term is the frame's `amount`, as most damage steps begin. */
  readonly isAmount?: boolean;
  /** Set when the term is `amount` less a multiple of the target's stat, as armour is. */
  readonly reduction?: NumberTerm['read'];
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

export const number = (run: Amount): NumberTerm => ({ type: 'number', run });
export const reading = (run: Amount): NumberTerm => ({ type: 'number', run, safe: true });
export const test = (run: Test): TestTerm => ({ type: 'test', run });

/** The value of a name whose own formula has a mistake. It fits anywhere, so that no more follow. */
export const BROKEN = number(() => 0);

export function constant(value: number): NumberTerm {
  return { type: 'number', run: () => value, constant: value, safe: true };
}

export function truth(value: boolean): TestTerm {
  return { type: 'test', run: () => value, constant: value };
}

export function statOf(of: 'user' | 'target', stat: number, times = 1): NumberTerm {
  const run: Amount =
    of === 'user'
      ? (frame) => frame.user.stats[stat]! * times
      : (frame) => frame.target.stats[stat]! * times;
  return { type: 'number', run, safe: Math.abs(times) <= 1, read: { of, stat, times } };
}
