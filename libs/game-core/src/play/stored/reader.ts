import * as z from 'zod/mini';
import { en } from 'zod/locales';
import { printable } from '../../text/words.js';

// What the checks of a stored game and of a stored campaign share.

export const count = z.int().check(z.minimum(0));
export const storedRandom = z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]);

/** A check for every field, so that a new one cannot be forgotten. */
export type Checks<Shape> = Record<keyof Shape, z.ZodMiniType>;

const MOST_NAMED = 10;

/** A sound state that uses something which the rules given do not have. */
export class MisfitError extends TypeError {
  /** Each is a path in the rules, such as `gear.mail`, or words such as `the step 'toll'`. */
  readonly missing: readonly string[];

  /** The message, without its mend. */
  readonly problem: string;

  constructor(missing: readonly string[]) {
    const mend = `Put ${missing.length > 1 ? 'them' : 'it'} back, or go on under the rules that the game had`;
    const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
    const problem = `this game uses what these rules lack: ${printable(missing.slice(0, MOST_NAMED).join(', '))}${more}`;
    super(`${problem}. ${mend}`);
    this.problem = problem;
    this.missing = missing;
  }
}

/** zod/mini has no messages of its own, and its global setting is the host program's. */
const inEnglish = en().localeError;

/** Throws a `TypeError` that names `what` was expected, and the place that is not so. */
export class StoredReader {
  constructor(private readonly what: string) {}

  demand(holds: boolean, where: string, problem = 'does not fit these rules'): void {
    if (!holds) throw new TypeError(`not ${this.what}: ${where}: ${problem}`);
  }

  parse<T>(shape: z.ZodMiniType<T>, state: unknown): T {
    this.demand(
      typeof state !== 'string',
      'state',
      'this is text. Pass it through JSON.parse first',
    );
    const { data, error } = shape.safeParse(state, { error: inEnglish });
    const issue = error?.issues[0];
    this.demand(!issue, issue?.path.join('.') || 'state', issue?.message);
    return data!;
  }
}
