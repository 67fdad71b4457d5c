import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
} from 'graphql';
import { Caller } from '../graphql/caller.js';
import { NOBODY } from '../secrets.js';

export type Send = (message: string) => Promise<void> | void;

export interface Subscriber {
  /** The id that the client gave the operation. */
  readonly id: string;
  /** Subscribers with the same hash share results, so it must cover all that a result depends on. */
  readonly queryHash: string;
  readonly send: Send;
  readonly format: (result: ExecutionResult) => FormattedExecutionResult;
}

/** Each event's latest result, as JSON. No field of an event may depend on who asks. */
const renderings = new WeakMap<object, { queryHash: string; json: string }>();

function render(event: object, args: ExecutionArgs, { queryHash, format }: Subscriber): string {
  const known = renderings.get(event);
  if (known?.queryHash === queryHash) return known.json;
  // No field of an event is asynchronous. Each event has a whole cost budget of its own.
  const result = execute({ ...args, rootValue: event, contextValue: new Caller(NOBODY) });
  const json = JSON.stringify(format(result as ExecutionResult));
  renderings.set(event, { queryHash, json });
  return json;
}

/**
 * Like graphql's `subscribe`, but it executes and serialises an event once for all who ask the same.
 * So it sends the `next` messages itself, and gives graphql-ws an iterator that yields nothing and
 * only ends or throws, which leaves `error` and `complete` to graphql-ws.
 */
export async function subscribeWithSharedResults(
  args: ExecutionArgs,
  subscriber: Subscriber,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const events = source as AsyncIterableIterator<object>;
  // The shared JSON is spliced in as text.
  const start = `{"id":${JSON.stringify(subscriber.id)},"type":"next","payload":`;
  const done = { done: true, value: undefined } as const;
  const ending: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      for await (const event of events) {
        const backlog = subscriber.send(`${start}${render(event, args, subscriber)}}`);
        if (backlog) await backlog;
      }
      return done;
    },
    async return() {
      await events.return?.();
      return done;
    },
    [Symbol.asyncIterator]: () => ending,
  };
  return ending;
}
