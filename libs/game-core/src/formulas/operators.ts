import { isAbove, isSame, type Arithmetic } from '../model/numbers.js';
import { number, test, type NumberTerm, type TestTerm } from './terms.js';

// Each operator has closures of its own, and one for a constant operand: a shared closure that called
// the operation would cost two more calls for every node of every formula.

export function add({ add: sum }: Arithmetic, a: NumberTerm, b: NumberTerm): NumberTerm {
  if (a.constant !== undefined) [a, b] = [b, a];
  const [left, right, k] = [a.run, b.run, b.constant];
  return number(
    k === undefined ? (frame) => sum(left(frame), right(frame)) : (frame) => sum(left(frame), k),
  );
}

export function subtract({ add: sum }: Arithmetic, a: NumberTerm, b: NumberTerm): NumberTerm {
  const [left, right, k] = [a.run, b.run, b.constant];
  return number(
    k === undefined ? (frame) => sum(left(frame), -right(frame)) : (frame) => sum(left(frame), -k),
  );
}

export function multiply({ tidy }: Arithmetic, a: NumberTerm, b: NumberTerm): NumberTerm {
  if (a.constant !== undefined) [a, b] = [b, a];
  const [left, right, k] = [a.run, b.run, b.constant];
  return number(
    k === undefined
      ? (frame) => tidy(left(frame) * right(frame))
      : (frame) => tidy(left(frame) * k),
  );
}

export function larger(a: NumberTerm, b: NumberTerm): NumberTerm {
  if (a.constant !== undefined) [a, b] = [b, a];
  const [left, right, k] = [a.run, b.run, b.constant];
  return number(
    k === undefined
      ? (frame) => Math.max(left(frame), right(frame))
      : (frame) => Math.max(left(frame), k),
  );
}

export function smaller(a: NumberTerm, b: NumberTerm): NumberTerm {
  const [left, right] = [a.run, b.run];
  return number((frame) => Math.min(left(frame), right(frame)));
}

function above(a: NumberTerm, b: NumberTerm): TestTerm {
  const [left, right, k] = [a.run, b.run, b.constant];
  return test(
    k === undefined
      ? (frame) => isAbove(left(frame), right(frame))
      : (frame) => isAbove(left(frame), k),
  );
}

const isBelow = (a: number, b: number): boolean => isAbove(b, a);

type Comparison = (a: NumberTerm, b: NumberTerm) => TestTerm;

export const COMPARISONS = new Map<string, Comparison>([
  ['>', above],
  ['>=', ({ run: a }, { run: b }) => test((frame) => !isBelow(a(frame), b(frame)))],
  ['<', ({ run: a }, { run: b }) => test((frame) => isBelow(a(frame), b(frame)))],
  ['<=', ({ run: a }, { run: b }) => test((frame) => !isAbove(a(frame), b(frame)))],
  ['==', ({ run: a }, { run: b }) => test((frame) => isSame(a(frame), b(frame)))],
  ['!=', ({ run: a }, { run: b }) => test((frame) => !isSame(a(frame), b(frame)))],
]);
