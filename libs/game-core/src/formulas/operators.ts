import type { Amount } from '../model/ruleset.js';
import { number, statOf, test, type NumberTerm, type TestTerm } from './terms.js';

// Each operator has closures of its own, with a variant for a constant operand: a shared closure that
// called the operation would cost two more calls for every node of every formula.

export function add(a: NumberTerm, b: NumberTerm): NumberTerm {
  if (a.constant !== undefined && b.constant === undefined) return add(b, a);
  const [left, right, k] = [a.run, b.run, b.constant];
  if (k === undefined) return number((frame) => left(frame) + right(frame));
  if (a.read?.of !== 'user') return number((frame) => left(frame) + k);
  const { stat, times } = a.read;
  const run: Amount = (frame) => frame.user.stats[stat]! * times + k;
  // No finite number overflows by the addition of so small a one.
  return { ...number(run), safe: a.safe && Math.abs(k) <= Number.MAX_SAFE_INTEGER };
}

export function subtract(a: NumberTerm, b: NumberTerm): NumberTerm {
  const [left, right, k] = [a.run, b.run, b.constant];
  if (k !== undefined) return number((frame) => left(frame) - k);
  if (!a.isAmount || b.read?.of !== 'target') return number((frame) => left(frame) - right(frame));
  const { stat, times } = b.read;
  return {
    ...number((frame) => frame.amount - frame.target.stats[stat]! * times),
    reduction: b.read,
  };
}

export function multiply(a: NumberTerm, b: NumberTerm): NumberTerm {
  if (a.constant !== undefined && b.constant === undefined) return multiply(b, a);
  const [left, right, k] = [a.run, b.run, b.constant];
  if (k === undefined) return number((frame) => left(frame) * right(frame));
  // Only a bare stat fuses: joining two factors first would round differently.
  return a.read?.times === 1
    ? statOf(a.read.of, a.read.stat, k)
    : number((frame) => left(frame) * k);
}

export function larger(a: NumberTerm, b: NumberTerm): NumberTerm {
  if (a.constant !== undefined && b.constant === undefined) return larger(b, a);
  if (a.reduction && b.constant !== undefined) {
    const [{ stat, times }, floor] = [a.reduction, b.constant];
    return number((frame) => Math.max(frame.amount - frame.target.stats[stat]! * times, floor));
  }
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
  if (k === undefined) return test((frame) => left(frame) > right(frame));
  if (a.read?.of !== 'user') return test((frame) => left(frame) > k);
  const { stat, times } = a.read;
  return test((frame) => frame.user.stats[stat]! * times > k);
}

type Comparison = (a: NumberTerm, b: NumberTerm) => TestTerm;

export const COMPARISONS = new Map<string, Comparison>([
  ['>', above],
  ['>=', ({ run: a }, { run: b }) => test((frame) => a(frame) >= b(frame))],
  ['<', ({ run: a }, { run: b }) => test((frame) => a(frame) < b(frame))],
  ['<=', ({ run: a }, { run: b }) => test((frame) => a(frame) <= b(frame))],
]);

/** Halves go away from zero. */
export function rounded(value: Amount): NumberTerm {
  return number((frame) => {
    const exact = value(frame);
    return exact < 0 ? -Math.round(-exact) : Math.round(exact);
  });
}
