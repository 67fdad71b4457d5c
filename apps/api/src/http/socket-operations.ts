import { setTimeout as sleep } from 'node:timers/promises';
import {
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import { makeServer, type Server as Protocol } from 'graphql-ws';
import { ApiError, formatError } from '../errors.js';
import { Caller, languagesAsked } from '../graphql/caller.js';
import type { QueryValidator } from '../graphql/query-validator.js';
import { LIMITS } from '../limits.js';
import { hashOf, type Credentials } from '../secrets.js';
import type { Settings } from '../settings.js';
import { clientIdOf, restoreClientId } from './operation-ids.js';
import { subscribeWithSharedResults, type Send, type Subscriber } from './subscribe.js';
import type { ClientPolicy } from './client-policy.js';

export interface SocketContext {
  readonly address: string;
  readonly send: Send;
  credentials: Credentials;
  /** Frees the socket of its address's limits. */
  readonly onApiKey: () => void;
}

type Operation = ExecutionArgs & { readonly subscriber?: Subscriber };

function checkOperationLimit(underWay: object, { hasApiKey }: Credentials): ApiError | null {
  const limit = hasApiKey ? LIMITS.operationsWithApiKey : LIMITS.operationsPerSocket;
  if (Object.keys(underWay).length <= limit) return null;
  return new ApiError('TOO_MANY_OPERATIONS', `a socket may have ${limit} operations under way`);
}

/** Runs graphql-ws operations behind the same guards as HTTP requests. */
export class SocketOperations {
  readonly protocol: Protocol<SocketContext>;
  readonly #running = new Set<Promise<unknown>>();
  #draining = false;

  constructor(
    schema: GraphQLSchema,
    validator: QueryValidator,
    policy: ClientPolicy,
    { log, waits }: Settings,
  ) {
    const format = ({ data, errors }: ExecutionResult): FormattedExecutionResult => ({
      data,
      errors: errors?.map((error) => formatError(log, error)),
    });
    this.protocol = makeServer<Record<string, unknown>, SocketContext>({
      connectionInitWaitTimeout: waits.socketGreeting,
      jsonMessageReplacer: restoreClientId,
      onConnect: ({ extra, connectionParams: params }) => {
        const { tokenHash, hasApiKey } = policy.credentialsIn(params ?? {});
        if (hasApiKey && !extra.credentials.hasApiKey) extra.onApiKey();
        extra.credentials = { tokenHash, hasApiKey: hasApiKey || extra.credentials.hasApiKey };
      },
      onSubscribe: async (
        { extra, subscriptions, connectionParams },
        id,
        { query, operationName, variables },
      ) => {
        // Before any wait, or those that arrive with this one would count against it.
        const full = checkOperationLimit(subscriptions, extra.credentials);
        const refused =
          (await policy.countRequest(extra.address, extra.credentials)) ?? this.checkOpen() ?? full;
        const valid = refused ? [refused] : validator.validate(query, operationName);
        if (Array.isArray(valid)) return valid;
        policy.logOperation(extra.address, 'ws', valid.operation);
        const operation: Operation = {
          schema,
          document: valid.document,
          operationName,
          variableValues: variables,
          contextValue: new Caller(
            extra.credentials,
            extra.address,
            languagesAsked(connectionParams ?? {}),
          ),
        };
        if (valid.operation.operation !== 'subscription') return operation;
        const queryHash = hashOf(JSON.stringify([query, operationName, variables]));
        return {
          ...operation,
          subscriber: { id: clientIdOf(id), queryHash, send: extra.send, format },
        };
      },
      execute: (args) => this.track(Promise.resolve(execute(args))),
      subscribe: (args: Operation) => subscribeWithSharedResults(args, args.subscriber!),
      onNext: (_context, _id, _payload, _args, result) => format(result),
    });
  }

  /** Takes no more operations, and waits until those in hand are answered or time is up. */
  async drain(timeoutMs: number): Promise<void> {
    this.#draining = true;
    await Promise.race([Promise.allSettled(this.#running), sleep(timeoutMs, null, { ref: false })]);
    await new Promise(setImmediate);
  }

  private checkOpen(): ApiError | null {
    return this.#draining
      ? new ApiError('SHUTTING_DOWN', 'the server is stopping. Try again')
      : null;
  }

  private track(operation: Promise<ExecutionResult>): Promise<ExecutionResult> {
    this.#running.add(operation);
    return operation.finally(() => this.#running.delete(operation));
  }
}
