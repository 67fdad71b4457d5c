import type { DocumentTypeDecoration as Operation } from '@graphql-typed-document-node/core';
import { say } from '@turnwright/protocols/internal/wording';
import { hasCode, HostError } from '../requests/errors.js';
import { newSecret } from '../browser/secret.js';
import { addressOf } from './address.js';

interface Reply<Data> {
  readonly data?: Data | null;
  readonly errors?: readonly {
    readonly message: string;
    readonly extensions?: { code?: string };
  }[];
}

const TIMEOUT_MS = 15_000;

/**
 * Rejects with a `HostError`. Nothing is cached: a game changes with every move, and a character's
 * id is unique only in its game.
 */
export async function query<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  token?: string | null,
): Promise<Data> {
  const text = String(operation);
  const reply: Reply<Data> | null = await fetch(addressOf('graphql'), {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query: text, operationName: /\w+ (\w+)/.exec(text)?.[1], variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => null);
  const error = reply?.errors?.[0];
  if (error) throw new HostError(String(error.extensions?.code), error.message);
  if (!reply?.data) throw new HostError('UNREACHABLE', say('error-unreachable'));
  return reply.data;
}

const RETRY_DELAYS_MS = [300, 1000, 2500];

/**
 * Runs a mutation that takes `$input`, with an idempotency key. When the answer is lost it asks
 * again with the same key, so the command happens once. Rejects with a `HostError`.
 */
export async function mutate<Data, Input extends { idempotencyKey?: string | null }>(
  operation: Operation<Data, { input: Input }>,
  input: NoInfer<Input>,
  token?: string | null,
): Promise<Data> {
  const variables = { input: { idempotencyKey: newSecret(), ...input } };
  for (let attempt = 0; ; attempt++) {
    try {
      return await query(operation, variables, token);
    } catch (error) {
      const delay = RETRY_DELAYS_MS[attempt];
      if (delay === undefined || !hasCode(error, 'UNREACHABLE', 'OUTCOME_UNKNOWN', 'SHUTTING_DOWN'))
        throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
