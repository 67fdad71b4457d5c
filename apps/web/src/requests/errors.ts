import { messageOf } from '@turnwright/game-core/internal/text';
import {
  baseOf,
  capitalise,
  language,
  say,
  translated,
} from '@turnwright/protocols/internal/wording';

/** `code` is a refusal's or the server's own, `FAULT`, or `UNREACHABLE` when no answer came. */
export class HostError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof HostError && codes.includes(error.code);
}

/** What comes with these codes is in English only. */
const BY_CODE = [
  ['RATE_LIMITED', 'error-rate-limited'],
  ['TOO_MANY_OPERATIONS', 'error-busy'],
  ['BUSY', 'error-busy'],
  ['SHUTTING_DOWN', 'error-shutting-down'],
  ['STORAGE_UNAVAILABLE', 'error-storage-unavailable'],
  ['STORAGE_FULL', 'error-storage-full'],
  ['OUTCOME_UNKNOWN', 'error-outcome-unknown'],
  ['INTERNAL_SERVER_ERROR', 'error-internal'],
  ['GRAPHQL_VALIDATION_FAILED', 'error-outdated'],
  ['TOO_LARGE', 'error-too-large'],
  ['BODY_TOO_LARGE', 'error-too-large'],
  ['UNKNOWN_GAME', 'error-unknown-game'],
  ['GAME_DELETED', 'error-game-deleted'],
  ['UNKNOWN_RULESET', 'error-unknown-rules'],
  ['API_KEY_REQUIRED', 'error-key-wanted'],
  ['FORBIDDEN', 'error-forbidden'],
  ['INVALID_INVITE', 'error-invalid-invite'],
  ['SEAT_TAKEN', 'error-seat-taken'],
  ['NOTHING_TO_UNDO', 'error-nothing-to-undo'],
  ['RULES_DO_NOT_FIT', 'error-rules-do-not-fit'],
  ['BAD_SAVE', 'error-bad-save'],
] as const;

/** The message of anything thrown, as a sentence. In English it is the error's own, which says more. */
export function explain(error: unknown): string {
  const [, id] = BY_CODE.find(([code]) => hasCode(error, code)) ?? [];
  if (id && baseOf(language().locale) !== 'en') return say(id);
  return capitalise(messageOf(error));
}

interface Payload {
  readonly ok?: boolean;
  readonly refusal?: { readonly code: string; readonly message: string } | null;
  readonly fault?: { readonly path: string; readonly message: string } | null;
}

/** Throws the server's or the engine's refusal or fault as a `HostError`. */
export function accepted<Answer extends Payload>(payload: Answer): Exclude<Answer, { ok: false }> {
  const { refusal, fault } = payload;
  if (refusal?.code === 'VERSION_CONFLICT')
    throw new HostError(refusal.code, say('error-moved-on'));
  if (refusal) throw new HostError(refusal.code, translated(refusal).message);
  if (fault) throw new HostError('FAULT', say('error-fault', fault));
  return payload as Exclude<Answer, { ok: false }>;
}

export function foundGame<Game>({ game }: { game: Game | null }): Game {
  if (!game) throw new HostError('UNKNOWN_GAME', say('error-unknown-game'));
  return game;
}
