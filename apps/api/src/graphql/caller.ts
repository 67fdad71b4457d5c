import { ApiError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { hashOf } from '../secrets.js';

const CHARACTERS_PER_UNIT = 100;

/** The hash of the token in an `Authorization` value. `Bearer` may be left out. */
export function tokenHashOf(authorization: unknown): string | null {
  if (typeof authorization !== 'string') return null;
  const token = authorization.replace(/^\s*bearer(\s+|$)/i, '').trim();
  return token === '' ? null : hashOf(token);
}

/**
 * The context of one operation: who asks, and how much work they have left. Cost is counted as the
 * work is done, since it depends on the game far more than on the query.
 */
export class Caller {
  // Not a # field, since Apollo works on a shallow copy of the context.
  private left: number = LIMITS.queryCost;

  constructor(readonly tokenHash: string | null) {}

  get exhausted(): boolean {
    return this.left < 0;
  }

  spend(units: number): void {
    this.left -= units;
    if (!this.exhausted) return;
    throw new ApiError(
      'QUERY_TOO_COSTLY',
      `an operation may cost ${LIMITS.queryCost} units. Ask for less at a time`,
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
