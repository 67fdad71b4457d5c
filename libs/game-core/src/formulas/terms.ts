import type { Amount, Test, Who } from '../model/ruleset.js';

export interface NumberTerm {
  readonly type: 'number';
  readonly run: Amount;
  /** Known when the rules load. */
  readonly constant?: number;
  /** A plain read, which cannot stop being finite. */
  readonly safe?: boolean;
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

/** The user's and the target's stats are most of what formulas read, so they skip a call. */
export function statOf({ role, run: who }: CharacterTerm, stat: number): NumberTerm {
  if (role === 'user') return reading((frame) => frame.user.stats[stat]!);
  if (role === 'target') return reading((frame) => frame.target.stats[stat]!);
  return reading((frame) => who(frame).stats[stat]!);
}
