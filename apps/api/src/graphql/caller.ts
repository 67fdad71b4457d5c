import { ApiError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Credentials } from '../secrets.js';

const CHARACTERS_PER_UNIT = 100;

export const LANGUAGE_HEADER = 'turnwright-language';

/** The languages that a request's headers or a socket's params ask for, as in `it, en`. */
export function languagesAsked(given: Readonly<Record<string, unknown>>): string[] {
  const [, list] =
    Object.entries(given).find(([name]) => name.toLowerCase() === LANGUAGE_HEADER) ?? [];
  return typeof list === 'string' ? (list.slice(0, 200).match(/[a-z][\w-]+/gi) ?? []) : [];
}

/**
 * The context of one operation: who asks, and how much work they have left. Cost is counted as the
 * work is done, since it depends on the game far more than on the query.
 */
export class Caller implements Credentials {
  readonly tokenHash: string | null;
  readonly hasApiKey: boolean;
  /** How many of its mutations are stored. */
  stored = 0;
  // Not a # field, since Apollo works on a shallow copy of the context.
  private left: number = LIMITS.queryCost;

  constructor(
    { tokenHash, hasApiKey }: Credentials,
    readonly address = '',
    readonly languages: readonly string[] = [],
  ) {
    this.tokenHash = tokenHash;
    this.hasApiKey = hasApiKey;
  }

  get exhausted(): boolean {
    return this.left < 0;
  }

  spend(units: number): void {
    this.left -= units;
    if (!this.exhausted) return;
    const limit = `an operation may cost ${LIMITS.queryCost} units`;
    if (this.stored === 0)
      throw new ApiError('QUERY_TOO_COSTLY', `${limit}. Ask for less at a time`);
    throw new ApiError(
      'ANSWER_TOO_COSTLY',
      `${limit}, and this one ran out after ${this.stored} of its mutations had been carried out. ` +
        'Retry with the same idempotencyKey, and ask for less',
    );
  }

  spendOnText(length: number): void {
    this.spend(length / CHARACTERS_PER_UNIT);
  }

  spendOnScript({ length }: string): void {
    if (length > LIMITS.scriptLength) {
      throw new ApiError(
        'SCRIPT_TOO_LONG',
        `a script may have ${LIMITS.scriptLength} characters, and this has ${length}`,
      );
    }
    this.spend(length / 4);
  }
}
