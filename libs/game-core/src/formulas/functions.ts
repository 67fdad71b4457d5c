import type { Amount } from '../model/ruleset.js';
import { LIMITS } from '../limits.js';
import { FaultError } from '../model/fault.js';
import type { Frame } from '../model/frame.js';
import { add, larger, multiply, rounded, smaller, subtract } from './operators.js';
import { number, test, type NumberTerm, type Term } from './terms.js';

/** A function or operator whose arguments are all numbers. */
export interface NumberFunction {
  /** How it is called, for messages. */
  readonly form: string;
  readonly arity: number | 'many';
  readonly draws?: true;
  /** `path` is the formula's place, for faults. */
  readonly build: (path: string, ...args: NumberTerm[]) => Term;
}

export function finite(value: number, path: string, cause: string): number {
  if (value - value === 0) return value;
  throw new FaultError(path, `${cause}, so the result is not a finite number`);
}

const BY_ZERO = 'the formula divides by zero';

/** Why these dice cannot be rolled, or null. */
export function diceProblem(count: number, sides: number): string | null {
  if (!(count >= 0 && count <= LIMITS.dice))
    return `a roll may have 0 to ${LIMITS.dice} dice, not ${count}`;
  return sides >= 1 && sides <= LIMITS.number
    ? null
    : `a die needs 1 to ${LIMITS.number} sides, not ${sides}`;
}

function roll({ scene }: Frame, path: string, count: number, sides: number): number {
  const problem = diceProblem(count, sides);
  if (problem) throw new FaultError(path, problem);
  scene.countWork(count, path);
  return count === 0 || sides === 1 ? count : scene.dice.roll(count, sides);
}

function between(path: string, low: Amount, high: Amount): Term {
  return number((frame) => {
    const from = Math.ceil(low(frame));
    const to = Math.floor(high(frame));
    if (from > to) throw new FaultError(path, `between(${from}, ${to}) holds no whole number`);
    return from - 1 + roll(frame, path, 1, to - from + 1);
  });
}

function chance(path: string, probability: Amount): Term {
  return test((frame) => {
    const p = finite(probability(frame), path, 'the chance is too large');
    frame.scene.countWork(1, path);
    return p >= 1 || (p > 0 && frame.scene.dice.chance(p));
  });
}

const define = (
  form: string,
  arity: NumberFunction['arity'],
  build: NumberFunction['build'],
): NumberFunction => ({ form, arity, build });
const drawing = (...definition: Parameters<typeof define>): NumberFunction => ({
  ...define(...definition),
  draws: true,
});

export const OPERATORS = new Map<string, NumberFunction>([
  ['+', define('a + b', 2, (_, a, b) => add(a, b))],
  ['-', define('a - b', 2, (_, a, b) => subtract(a, b))],
  ['*', define('a * b', 2, (_, a, b) => multiply(a, b))],
  [
    '/',
    define('a / b', 2, (path, { run: a }, { run: b }) =>
      number((frame) => finite(a(frame) / b(frame), path, BY_ZERO)),
    ),
  ],
  [
    '%',
    define('a % b', 2, (path, { run: a }, { run: b }) =>
      number((frame) => finite(a(frame) % b(frame), path, BY_ZERO)),
    ),
  ],
  [
    '^',
    define('a ^ b', 2, (path, { run: a }, { run: b }) =>
      number((frame) => finite(a(frame) ** b(frame), path, 'the power is out of range')),
    ),
  ],
  ['negative', define('-a', 1, (_, { run }) => number((frame) => 0 - run(frame)))],
]);

export const FUNCTIONS = new Map<string, NumberFunction>([
  ['min', define('min(a, b, …)', 'many', (_, ...args) => args.reduce(smaller))],
  ['max', define('max(a, b, …)', 'many', (_, ...args) => args.reduce(larger))],
  ['clamp', define('clamp(x, low, high)', 3, (_, x, low, high) => smaller(larger(x, low), high))],
  ['floor', define('floor(x)', 1, (_, { run }) => number((frame) => Math.floor(run(frame))))],
  ['ceil', define('ceil(x)', 1, (_, { run }) => number((frame) => Math.ceil(run(frame))))],
  ['abs', define('abs(x)', 1, (_, { run }) => number((frame) => Math.abs(run(frame))))],
  ['round', define('round(x)', 1, (_, { run }) => rounded(run))],
  [
    'sqrt',
    define('sqrt(x)', 1, (path, { run }) =>
      number((frame) =>
        finite(Math.sqrt(run(frame)), path, 'the formula takes the root of a negative number'),
      ),
    ),
  ],
  [
    'dice',
    drawing('dice(count, sides)', 2, (path, { run: count }, { run: sides }) =>
      number((frame) => roll(frame, path, Math.floor(count(frame)), Math.floor(sides(frame)))),
    ),
  ],
  [
    'between',
    drawing('between(low, high)', 2, (path, low, high) => between(path, low.run, high.run)),
  ],
  ['chance', drawing('chance(0.25)', 1, (path, probability) => chance(path, probability.run))],
]);
