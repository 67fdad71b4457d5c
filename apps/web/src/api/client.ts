import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import {
  Client,
  createRequest,
  fetchExchange,
  type AnyVariables,
  type OperationContext,
  type OperationResult,
} from '@urql/core';

/** `code` is the server's own, or `UNREACHABLE` when no GraphQL answer came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// No cache: a game changes with every move, and a character's id is unique only in its game.
const client = new Client({ url: '/graphql', exchanges: [fetchExchange], preferGetMethod: false });

const TIMEOUT_MS = 15_000;

function contextFor(token: string | null | undefined): Partial<OperationContext> {
  return {
    fetchOptions: { headers: token ? { authorization: `Bearer ${token}` } : {} },
    fetch: (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  };
}

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  const [first] = error?.graphQLErrors ?? [];
  if (first) throw new ApiError(String(first.extensions.code), first.message);
  if (error || !data) throw new ApiError('UNREACHABLE', 'The server cannot be reached.');
  return data;
}

let queries = 0;

/** Rejects with an `ApiError`. */
export async function query<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  token?: string | null,
): Promise<Data> {
  // By its own key, urql would join this to a like query under way, of an older game or another token.
  const request = { ...createRequest(document, variables), key: ++queries };
  return dataOf(await client.executeQuery<Data, Variables>(request, contextFor(token)));
}

/** 128 random bits. `crypto.randomUUID` is missing on a plain http address, as on a home network. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const RETRY_DELAYS_MS = [300, 1000, 2500];

/**
 * Runs a mutation that takes `$input`, with an idempotency key. When the answer is lost it asks
 * again with the same key, so the command happens once. Rejects with an `ApiError`.
 */
export async function mutate<Data, Input extends { idempotencyKey?: string | null }>(
  document: TypedDocumentNode<Data, { input: Input }>,
  input: NoInfer<Input>,
  token?: string | null,
): Promise<Data> {
  const variables = { input: { idempotencyKey: newSecret(), ...input } };
  for (let attempt = 0; ; attempt++) {
    try {
      return dataOf(await client.mutation(document, variables, contextFor(token)));
    } catch (error) {
      const delay = RETRY_DELAYS_MS[attempt];
      if (delay === undefined || !hasCode(error, 'UNREACHABLE', 'OUTCOME_UNKNOWN', 'SHUTTING_DOWN'))
        throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}

interface Payload {
  readonly refusal: { readonly code: string; readonly message: string } | null;
  readonly fault?: { readonly path: string; readonly message: string } | null;
}

/** Throws a payload's refusal or fault as an `ApiError`. */
export function accepted<Answer extends Payload>(payload: Answer): Answer {
  const { refusal, fault } = payload;
  if (refusal?.code === 'VERSION_CONFLICT')
    throw new ApiError(refusal.code, 'The game had moved on, so nothing was done. Choose again.');
  if (refusal) throw new ApiError(refusal.code, refusal.message);
  if (fault) throw new ApiError('FAULT', `The rules failed at ${fault.path}: ${fault.message}`);
  return payload;
}
