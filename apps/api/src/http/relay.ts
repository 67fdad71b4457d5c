import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
} from 'graphql';
import { Caller } from '../graphql/caller.js';

export type Send = (message: string) => Promise<void> | void;

export interface Subscriber {
  /** The operation's id on its socket. */
  readonly id: string;
  /** Equal for subscribers who ask the same of each event. */
  readonly wish: string;
  readonly send: Send;
  readonly present: (result: ExecutionResult) => FormattedExecutionResult;
}

/** An event reads the same to everyone, so the players and watchers of a game share one rendering. */
const renderings = new WeakMap<object, { wish: string; json: string }>();

function render(event: object, args: ExecutionArgs, { wish, present }: Subscriber): string {
  const known = renderings.get(event);
  if (known?.wish === wish) return known.json;
  // No field of an event waits for anything. Each event has a whole budget of its own.
  const result = execute({ ...args, rootValue: event, contextValue: new Caller(null) });
  const json = JSON.stringify(present(result as ExecutionResult));
  renderings.set(event, { wish, json });
  return json;
}

/**
 * In place of graphql's `subscribe`, which costs most of a move. It sends the `next` messages itself,
 * and gives graphql-ws an iterator that only ends, so that errors and `complete` work as ever.
 */
export async function relay(
  args: ExecutionArgs,
  subscriber: Subscriber,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const events = source as AsyncIterableIterator<object>;
  const start = `{"id":${JSON.stringify(subscriber.id)},"type":"next","payload":`;
  const done = { done: true, value: undefined } as const;
  const ending: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      for await (const event of events) {
        const full = subscriber.send(`${start}${render(event, args, subscriber)}}`);
        if (full) await full;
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
