import { createClient } from 'graphql-ws';
import { addressOf } from '../../api/address.js';
import { GameMovedDocument, type GameMovedSubscription } from '../../generated/graphql.js';

const KEEP_ALIVE_MS = 10_000;

/**
 * Hears of each event after `after`, until it is stopped or `onEnd` is called. It sends no token:
 * anyone with a game's id may listen.
 */
export function subscribe(
  id: string,
  after: number,
  onEvent: (sequence: number) => void,
  onEnd: () => void,
): () => void {
  let silence: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const client = createClient({
    url: addressOf('graphql').href.replace(/^http/, 'ws'),
    retryAttempts: 0,
    keepAlive: KEEP_ALIVE_MS,
    on: {
      // A connection that dies without a word shows only as a ping with no answer.
      ping: (received) => {
        if (!received) silence = setTimeout(end, KEEP_ALIVE_MS);
      },
      pong: () => clearTimeout(silence),
    },
  });

  function stop(): void {
    stopped = true;
    clearTimeout(silence);
    unsubscribe();
  }

  function end(): void {
    if (stopped) return;
    stop();
    onEnd();
  }

  const unsubscribe = client.subscribe<GameMovedSubscription>(
    { query: String(GameMovedDocument), variables: { id, after } },
    { next: ({ data }) => data && onEvent(data.gameEvents.sequence), error: end, complete: end },
  );
  return stop;
}
