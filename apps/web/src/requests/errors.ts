import { capitalise } from '@turnwright/protocols/internal/wording';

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

/** The message of anything thrown, as a sentence. */
export function explain(error: unknown): string {
  return capitalise(error instanceof Error ? error.message : String(error));
}

export const MOVED_ON = 'The game had moved on, so nothing was done. Choose again.';

interface Payload {
  readonly ok?: boolean;
  readonly refusal?: { readonly code: string; readonly message: string } | null;
  readonly fault?: { readonly path: string; readonly message: string } | null;
}

/** Throws the server's or the engine's refusal or fault as a `HostError`. */
export function accepted<Answer extends Payload>(payload: Answer): Exclude<Answer, { ok: false }> {
  const { refusal, fault } = payload;
  if (refusal?.code === 'VERSION_CONFLICT') throw new HostError(refusal.code, MOVED_ON);
  if (refusal) throw new HostError(refusal.code, refusal.message);
  if (fault) throw new HostError('FAULT', `The rules failed at ${fault.path}: ${fault.message}`);
  return payload as Exclude<Answer, { ok: false }>;
}

export function foundGame<Game>({ game }: { game: Game | null }): Game {
  if (!game) throw new HostError('UNKNOWN_GAME', 'No game has this id.');
  return game;
}
