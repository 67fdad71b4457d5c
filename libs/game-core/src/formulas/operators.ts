import { finite } from '../model/fault.js';
import { decimal, isAbove, isSame } from '../model/numbers.js';
import type { Site } from './functions.js';
import { number, read, test, type NumberTerm, type TestTerm } from './terms.js';

// Each operator has a closure of its own: a shared one that called the operation would cost another
// call for every node of every formula.

/** With a `sign` of -1 it subtracts. */
export function add({ path, isDecimal }: Site, a: NumberTerm, b: NumberTerm, sign = 1): NumberTerm {
  return number((frame) => {
    const left = read(a, frame);
    const right = read(b, frame);
    const sum = left + sign * right;
    if ((sum | 0) === sum) return sum;
    return finite(isDecimal ? decimal(sum, Math.max(Math.abs(left), Math.abs(right))) : sum, path);
  });
}

export function multiply({ path, isDecimal }: Site, a: NumberTerm, b: NumberTerm): NumberTerm {
  return number((frame) => {
    const product = read(a, frame) * read(b, frame);
    if ((product | 0) === product) return product;
    return finite(isDecimal ? decimal(product) : product, path);
  });
}

export function larger(a: NumberTerm, b: NumberTerm): NumberTerm {
  return number((frame) => {
    const left = read(a, frame);
    const right = read(b, frame);
    return left > right ? left : right;
  });
}

export function smaller(a: NumberTerm, b: NumberTerm): NumberTerm {
  return number((frame) => Math.min(read(a, frame), read(b, frame)));
}

const isBelow = (a: number, b: number): boolean => isAbove(b, a);

type Comparison = (a: NumberTerm, b: NumberTerm) => TestTerm;

export const COMPARISONS = new Map<string, Comparison>([
  ['>', (a, b) => test((frame) => isAbove(read(a, frame), read(b, frame)))],
  ['>=', (a, b) => test((frame) => !isBelow(read(a, frame), read(b, frame)))],
  ['<', (a, b) => test((frame) => isBelow(read(a, frame), read(b, frame)))],
  ['<=', (a, b) => test((frame) => !isAbove(read(a, frame), read(b, frame)))],
  ['==', (a, b) => test((frame) => isSame(read(a, frame), read(b, frame)))],
  ['!=', (a, b) => test((frame) => !isSame(read(a, frame), read(b, frame)))],
]);
