/** The keys and list positions that lead to a place in the rules. */
export type Path = readonly (string | number)[];

/** A mistake in the rules, found when they load. */
export interface Problem {
  /** Dotted, such as `actions.smite.hit`. */
  readonly path: string;
  readonly message: string;
}

/** A problem with all that is needed to find it in a file. */
export interface Mistake {
  readonly path: Path;
  readonly message: string;
  /** `key` blames the key. A number blames that character of a formula. */
  readonly at?: 'key' | number;
}

/** Stands in for a value whose mistake has been reported, so that it causes no more. */
export const REPORTED = '\u0000reported';

export function isMapping(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
