import { LIMITS } from '../limits.js';
import { unknownWord } from '../text/words.js';

/** The keys and list positions that lead to a place in the rules. */
export type Path = readonly (string | number)[];

/** A slip is a mistake with which the rules could run, though surely not as they were meant. */
export type SlipCode =
  | 'RANGE_AS_SUBTRACTION'
  | 'FRACTIONAL_BOUNDS'
  | 'TAKES_IGNORED'
  | 'CRITICAL_IGNORED'
  | 'RELIES_ON_ORDER'
  | 'PARTY_ON_WRONG_SIDE'
  | 'WINS_NAMES_REPLACED'
  | 'BORN_FALLEN'
  | 'VITAL_UNREAD'
  | 'RANKS_UNREAD'
  | 'BRACES_IN_TEXT'
  | 'NOBODY_TO_ENTER'
  | 'SLOTS_ALIKE'
  | 'TOO_MANY_OPTIONS';

/** A mistake in the rules, found when they load. */
export interface Problem {
  /** Dotted, such as `actions.smite.hit`. */
  readonly path: string;
  readonly message: string;
  /** Only a slip has one. A later release may add codes. */
  readonly code?: SlipCode;
}

/** A problem with all that is needed to find it in a file. */
export interface Diagnostic {
  readonly path: Path;
  readonly message: string;
  /** `key` blames the key. A number blames that character of a formula. */
  readonly at?: 'key' | number;
  readonly code?: SlipCode;
}

/**
 * Stands in for a value or a key whose mistake has been reported, so that it causes no more. As a
 * message, it hides all that is found at that place and below.
 */
export const REPORTED = '\u0000reported';

export function isMapping(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Thrown to stop checking rules that would take too long. The diagnostics so far say why. */
export class CheckAborted extends Error {}

export function addDiagnostic(diagnostics: Diagnostic[], diagnostic: Diagnostic): void {
  // Some are hidden or repeated, so more are kept than will be shown.
  if (diagnostics.push(diagnostic) >= 3 * LIMITS.problems) throw new CheckAborted();
}

export function isWithin(path: Path, place: Path): boolean {
  return place.every((step, i) => path[i] === step);
}

/** The diagnostics that do not follow from another. */
export function worthShowing(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const hidden = diagnostics.filter(({ message }) => message === REPORTED);
  return diagnostics.filter(({ path }) => !hidden.some((place) => isWithin(path, place.path)));
}

/** Like `unknownWord`, but silent when the word, or the list that may have held it, is spoilt. */
export function unknownKey(kind: string, word: string, known: Iterable<string>): string {
  const choices = [...known];
  const isSpoilt = word === REPORTED || choices.includes(REPORTED);
  return isSpoilt ? REPORTED : unknownWord(kind, word, choices);
}
