import { LIMITS } from '../limits.js';
import { describeValue, unknownWord } from './words.js';

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
}

/** Why `value` will not do as the number called `name`, or null when it will. */
export function numberProblem(name: string, value: unknown, range: NumberRange): string | null {
  const { min = 0, max = LIMITS.number, whole = false } = range;
  const inRange = typeof value === 'number' && value >= min && value <= max;
  if (inRange && (!whole || Number.isInteger(value))) return null;
  const kind = whole ? 'a whole number' : 'a number';
  return `${name} must be ${kind} from ${min} to ${max}, not ${describeValue(value)}`;
}

/** Why `value` will not do as a name, or null when it will. */
export function nameProblem(name: string, value: unknown): string | null {
  if (typeof value === 'string' && value.trim() !== '') return null;
  return `${name} must be text that is not empty, not ${describeValue(value)}`;
}

/** Names the first key that is none of `known`, since a misspelt one would be passed over in silence. */
export function keyProblem(given: object, known: readonly string[]): string | null {
  for (const key in given) if (!known.includes(key)) return unknownWord('key', key, known);
  return null;
}

export function requireNumber(name: string, value: number, range: NumberRange = {}): number {
  const problem = numberProblem(name, value, range);
  if (problem) throw typeof value === 'number' ? new RangeError(problem) : new TypeError(problem);
  return value;
}

export function requireWhole(name: string, value: number): number {
  return requireNumber(name, value, { whole: true });
}

export function requireName(name: string, value: string): string {
  const problem = nameProblem(name, value);
  if (problem) throw new TypeError(problem);
  return value;
}

/** Throws unless `holds`, saying what the argument called `name` has to be. */
export function requireThat(holds: boolean, name: string, expected: string, value: unknown): void {
  if (!holds) throw new TypeError(`${name} must be ${expected}, not ${describeValue(value)}`);
}
