import { LIMITS } from '../limits.js';
import { FaultError, finite } from '../model/fault.js';
import { ceil, decimal, floor, isSame, round } from '../model/numbers.js';
import { PLAIN, roll, type DiceOptions } from './dice.js';
import { add, larger, multiply, smaller } from './operators.js';
import { number, read, test, type NumberTerm, type Term } from './terms.js';

/** Where a call stands. */
export interface Site {
  /** The formula's place, for faults. */
  readonly path: string;
  readonly isDecimal: boolean;
  readonly dice: DiceOptions;
}

/** A function or operator whose arguments are all numbers. */
export interface NumberFunction {
  /** How it is called, for messages. */
  readonly form: string;
  /** The fewest arguments, and the most. */
  readonly arity: readonly [number, number];
  readonly draws?: true;
  readonly build: (site: Site, ...args: NumberTerm[]) => Term;
}

const BY_ZERO = 'the formula divides by zero';

function divide({ path, isDecimal }: Site, a: NumberTerm, b: NumberTerm): Term {
  return number((frame) => {
    const quotient = finite(read(a, frame) / read(b, frame), path, BY_ZERO);
    return isDecimal ? decimal(quotient) : quotient;
  });
}

function remainder({ path }: Site, a: NumberTerm, b: NumberTerm): Term {
  return number((frame) => {
    const whole = a.run(frame);
    const divisor = b.run(frame);
    const rest = decimal(finite(whole % divisor, path, BY_ZERO), Math.abs(whole));
    return isSame(Math.abs(rest), Math.abs(divisor)) ? 0 : rest;
  });
}

/** Powers and logarithms are off by more than one step. */
const loosely = (value: number): number => decimal(value, Math.abs(value) * 8);

/** A function that some numbers are out of range for. */
function partial(cause: string, of: (a: number, b?: number) => number): NumberFunction['build'] {
  return ({ path }, a, b?: NumberTerm) =>
    number((frame) => loosely(finite(of(a.run(frame), b?.run(frame)), path, cause)));
}

const logarithm = (x: number, base?: number): number =>
  base === undefined ? Math.log(x) : base > 0 ? Math.log(x) / Math.log(base) : NaN;

function rounded({ path }: Site, x: NumberTerm, places?: NumberTerm): Term {
  if (!places) return number((frame) => round(read(x, frame)));
  return number((frame) => {
    const value = x.run(frame);
    const unit = 10 ** floor(places.run(frame));
    return finite(decimal(round(value * unit) / unit), path);
  });
}

function dice({ path, dice: options }: Site, count: NumberTerm, sides: NumberTerm): Term {
  const faces = sides.constant ?? 0;
  // One plain die is most of all rolls, and needs none of the checks.
  if (count.constant === 1 && options === PLAIN && Number.isInteger(faces) && faces > 1) {
    return number(({ scene }) => {
      scene.countWork(1, path);
      return scene.dice.roll(1, faces);
    });
  }
  return number((frame) =>
    roll(frame, path, floor(count.run(frame)), floor(sides.run(frame)), options),
  );
}

function between({ path }: Site, { run: low }: NumberTerm, { run: high }: NumberTerm): Term {
  return number((frame) => {
    const from = ceil(low(frame));
    const to = floor(high(frame));
    if (from > to) throw new FaultError(path, `between(${from}, ${to}) holds no whole number`);
    return from - 1 + roll(frame, path, 1, to - from + 1, PLAIN);
  });
}

/** Two whole rolls, so that the middle is likeliest. */
function vary(
  { path, isDecimal }: Site,
  { run: middle }: NumberTerm,
  { run: share }: NumberTerm,
): Term {
  return number((frame) => {
    const value = middle(frame);
    const reach = Math.min(floor(decimal(Math.abs(value * share(frame)))), LIMITS.number - 1);
    const varied = value + roll(frame, path, 2, reach + 1, PLAIN) - 2 - reach;
    return isDecimal ? decimal(varied) : varied;
  });
}

function chance({ path }: Site, probability: NumberTerm): Term {
  return test((frame) => {
    const p = read(probability, frame);
    frame.scene.countWork(1, path);
    return p >= 1 || (p > 0 && frame.scene.dice.chance(p));
  });
}

const define = (
  form: string,
  arity: number | NumberFunction['arity'],
  build: NumberFunction['build'],
): NumberFunction => ({ form, arity: typeof arity === 'number' ? [arity, arity] : arity, build });
const drawing = (...definition: Parameters<typeof define>): NumberFunction => ({
  ...define(...definition),
  draws: true,
});

export const OPERATORS = new Map<string, NumberFunction>([
  ['+', define('a + b', 2, (site, a, b) => add(site, a, b))],
  ['-', define('a - b', 2, (site, a, b) => add(site, a, b, -1))],
  ['*', define('a * b', 2, multiply)],
  ['/', define('a / b', 2, divide)],
  ['%', define('a % b', 2, remainder)],
  [
    '^',
    define(
      'a ^ b',
      2,
      partial('the power is out of range', (a, b) => a ** b!),
    ),
  ],
  ['negative', define('-a', 1, (_, x) => number((frame) => 0 - read(x, frame)))],
]);

export const FUNCTIONS = new Map<string, NumberFunction>([
  ['min', define('min(a, b, …)', [2, Infinity], (_, ...args) => args.reduce(smaller))],
  ['max', define('max(a, b, …)', [2, Infinity], (_, ...args) => args.reduce(larger))],
  ['clamp', define('clamp(x, low, high)', 3, (_, x, low, high) => smaller(larger(x, low), high))],
  ['floor', define('floor(x)', 1, (_, { run }) => number((frame) => floor(run(frame))))],
  ['ceil', define('ceil(x)', 1, (_, { run }) => number((frame) => ceil(run(frame))))],
  ['abs', define('abs(x)', 1, (_, { run }) => number((frame) => Math.abs(run(frame))))],
  ['round', define('round(x)', [1, 2], rounded)],
  [
    'sqrt',
    define('sqrt(x)', 1, partial('the formula takes the root of a negative number', Math.sqrt)),
  ],
  [
    'log',
    define(
      'log(x)',
      [1, 2],
      partial('a logarithm needs numbers above 0, and a base other than 1', logarithm),
    ),
  ],
  ['exp', define('exp(x)', 1, partial('the power is out of range', Math.exp))],
  ['dice', drawing('dice(count, sides)', 2, dice)],
  ['between', drawing('between(low, high)', 2, between)],
  ['vary', drawing('vary(x, 20%)', 2, vary)],
  ['chance', drawing('chance(0.25)', 1, chance)],
]);
