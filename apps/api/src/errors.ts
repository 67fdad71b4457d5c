import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';

/** Stable, like refusal codes. */
export type ErrorCode =
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'GRAPHQL_PARSE_FAILED'
  | 'GRAPHQL_VALIDATION_FAILED'
  | 'BODY_TOO_LARGE'
  | 'QUERY_TOO_LARGE'
  | 'QUERY_TOO_DEEP'
  | 'QUERY_TOO_COSTLY'
  | 'ANSWER_TOO_COSTLY'
  | 'SCRIPT_TOO_LONG'
  | 'RATE_LIMITED'
  | 'TOO_MANY_OPERATIONS'
  | 'UNKNOWN_GAME'
  | 'GAME_DELETED'
  | 'CURSOR_PAST_END'
  | 'STORAGE_UNAVAILABLE'
  | 'OUTCOME_UNKNOWN'
  | 'SHUTTING_DOWN'
  | 'INTERNAL_SERVER_ERROR';

/** An error whose message is meant for the caller. Any other is logged, and masked. */
export class ApiError extends GraphQLError {
  constructor(
    readonly code: ErrorCode,
    message: string,
    about?: GraphQLError,
  ) {
    super(message, { source: about?.source, positions: about?.positions, extensions: { code } });
  }
}

/** For library functions, which throw when an argument will not do. */
export function withInputErrors<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
    throw new ApiError('BAD_USER_INPUT', error.message);
  }
}

/** All that is ever logged of an error: no stack, and none of the values that a driver attaches. */
export function reasonOf(error: unknown): string {
  const { message, code } = (error ?? {}) as { message?: string; code?: string };
  return message || code || String(error);
}

export function internalError(log: Logger, error: unknown, path?: string): ApiError {
  log.error({ reason: reasonOf(error), path }, 'a request failed');
  return new ApiError('INTERNAL_SERVER_ERROR', 'the server failed. Its log says why');
}

/** An error from execution as the caller sees it, over either transport. */
export function formatError(log: Logger, error: GraphQLError): GraphQLFormattedError {
  const { path, locations } = error;
  const cause = error.originalError ?? error;
  let shown: { message: string; code: ErrorCode };
  if (cause instanceof ApiError) shown = cause;
  // With no path, nothing has run: the variables were at fault.
  else if (!path || cause.name === 'GraphQLError')
    shown = { message: error.message, code: 'BAD_USER_INPUT' };
  else shown = internalError(log, cause, path.join('.'));
  return { message: shown.message, locations, path, extensions: { code: shown.code } };
}
