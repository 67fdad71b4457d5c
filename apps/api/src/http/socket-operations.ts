import { setTimeout as sleep } from 'node:timers/promises';
import {
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import { makeServer, type Server as Protocol } from 'graphql-ws';
import type { Logger } from 'pino';
import { ApiError, presentError } from '../errors.js';
import { Caller, tokenHashOf } from '../graphql/caller.js';
import type { Documents } from '../graphql/documents.js';
import { LIMITS } from '../limits.js';
import { hashOf } from '../secrets.js';
import { relay, type Send, type Subscriber } from './relay.js';
import type { Visitors } from './visitors.js';

export interface Connection {
  readonly address: string;
  readonly send: Send;
  tokenHash: string | null;
}

type Operation = ExecutionArgs & { readonly subscriber?: Subscriber };

function checkRoom(underWay: object): ApiError | null {
  if (Object.keys(underWay).length <= LIMITS.operationsPerSocket) return null;
  const message = `a socket may have ${LIMITS.operationsPerSocket} operations under way`;
  return new ApiError('TOO_MANY_OPERATIONS', message);
}

/** Runs graphql-ws operations behind the same guards as HTTP requests. */
export class SocketOperations {
  readonly protocol: Protocol<Connection>;
  readonly #running = new Set<Promise<unknown>>();
  #draining = false;

  constructor(schema: GraphQLSchema, documents: Documents, visitors: Visitors, log: Logger) {
    const present = ({ data, errors }: ExecutionResult): FormattedExecutionResult => ({
      data,
      errors: errors?.map((error) => presentError(log, error)),
    });
    this.protocol = makeServer<Record<string, unknown>, Connection>({
      onConnect: ({ extra, connectionParams: params }) => {
        extra.tokenHash = tokenHashOf(params?.authorization ?? params?.Authorization);
      },
      onSubscribe: async ({ extra, subscriptions }, id, { query, operationName, variables }) => {
        // Before any wait, or those that arrive with this one would count against it.
        const full = checkRoom(subscriptions);
        const refused = (await visitors.count(extra.address)) ?? this.checkOpen() ?? full;
        const admitted = refused ? [refused] : documents.admit(query, operationName);
        if (Array.isArray(admitted)) return admitted;
        visitors.logOperation(extra.address, 'ws', admitted.operation);
        const operation: Operation = {
          schema,
          document: admitted.document,
          operationName,
          variableValues: variables,
          contextValue: new Caller(extra.tokenHash),
        };
        if (admitted.operation.operation !== 'subscription') return operation;
        const wish = hashOf(JSON.stringify([query, operationName, variables]));
        return { ...operation, subscriber: { id, wish, send: extra.send, present } };
      },
      execute: (args) => this.track(Promise.resolve(execute(args))),
      subscribe: (args: Operation) => relay(args, args.subscriber!),
      onNext: (_context, _id, _payload, _args, result) => present(result),
    });
  }

  /** Takes no more operations, and waits until those in hand are answered or time is up. */
  async drain(patienceMs: number): Promise<void> {
    this.#draining = true;
    await Promise.race([
      Promise.allSettled(this.#running),
      sleep(patienceMs, null, { ref: false }),
    ]);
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
