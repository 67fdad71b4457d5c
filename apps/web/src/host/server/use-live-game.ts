import { useEventListener } from '@vueuse/core';
import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';
import { query } from '../../api/client.js';
import { foundGame, hasCode } from '../../requests/errors.js';
import {
  GameNowDocument,
  GameSetupDocument,
  type GameMomentFragment,
  type GameSetupFragment,
} from '../../generated/graphql.js';
import type { HostedGame } from '../host.js';
import { appendEvents, type NumberedEvent } from './history.js';
import { subscribe } from './subscribe.js';
import { savedGame } from './saved-games.js';
import { takeSeat } from './invites.js';

/** What the server said of a game, and the events that led to it, always of the same moment. */
export interface Reading {
  readonly game: GameMomentFragment;
  readonly setup: GameSetupFragment;
  readonly events: readonly NumberedEvent[];
  /** When it came, by `Date.now()`. */
  readonly at: number;
}

export interface LiveGame extends Pick<HostedGame, 'error' | 'inviteRefused' | 'refresh'> {
  readonly reading: Readonly<Ref<Reading | null>>;
}

const RETRY_MS = { first: 500, most: 5000 };

const withoutTime = (reading: Reading | null): string =>
  JSON.stringify({ ...reading?.game, clock: null });

async function readSince(id: string, known: Reading | null): Promise<Reading> {
  const readSetup = async (): Promise<Reading['setup']> =>
    foundGame(await query(GameSetupDocument, { id }));
  let setup = known?.setup ?? (await readSetup());
  let events = known?.events ?? [];
  let after = known?.game.lastSequence ?? 0;
  for (;;) {
    const { events: page, ...game } = foundGame(
      await query(GameNowDocument, { id, after }, savedGame(id)?.token),
    );
    // The server has gone back to a backup, so what we know is no longer its history.
    if (game.lastSequence < after) return readSince(id, null);
    const fresh = page.filter(({ sequence }) => sequence <= game.lastSequence);
    events = appendEvents(events, fresh);
    if (fresh.some(({ data }) => (data as { type: string }).type === 'rulesUpdated'))
      setup = await readSetup();
    after = fresh.at(-1)?.sequence ?? game.lastSequence;
    if (after === game.lastSequence) return { game, setup, events, at: Date.now() };
  }
}

/**
 * Follows a game on the server. The socket only says that something happened; each read then asks
 * for all that is new. So a reload, a lost connection and a restart are mended in the same way.
 */
export function useLiveGame(id: string): LiveGame {
  const reading = shallowRef<Reading | null>(null);
  const error = shallowRef<unknown>(null);
  const inviteRefused = ref(false);
  let unsubscribe: (() => void) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = RETRY_MS.first;
  let disposed = false;

  function refreshIn(ms: number): void {
    clearTimeout(timer);
    if (!disposed) timer = setTimeout(refresh, ms);
  }

  function retryLater(): void {
    refreshIn(delay);
    delay = Math.min(delay * 2, RETRY_MS.most);
  }

  function onEvent(sequence: number): void {
    delay = RETRY_MS.first;
    if (sequence > (reading.value?.game.lastSequence ?? 0)) void refresh();
  }

  function onEnd(): void {
    unsubscribe = null;
    retryLater();
  }

  async function read(): Promise<void> {
    try {
      if (!(await takeSeat(id))) inviteRefused.value = true;
      const now = await readSince(id, reading.value);
      if (disposed) return;
      // An unchanged game keeps its reading, so the move that the player is choosing stays as it is.
      if (withoutTime(now) !== withoutTime(reading.value)) reading.value = now;
      error.value = null;
      unsubscribe ??= subscribe(id, now.game.lastSequence, onEvent, onEnd);
    } catch (thrown) {
      error.value = thrown;
      if (!hasCode(thrown, 'UNKNOWN_GAME')) retryLater();
    }
  }

  // One read at a time. All who ask while one is under way share the next.
  let underWay = Promise.resolve();
  let queued = false;
  function refresh(): Promise<void> {
    if (queued) return underWay;
    queued = true;
    return (underWay = underWay.then(() => {
      queued = false;
      return read();
    }));
  }

  useEventListener('online', refresh);
  onScopeDispose(() => {
    disposed = true;
    clearTimeout(timer);
    unsubscribe?.();
  });
  void refresh();

  return { reading, error, inviteRefused, refresh };
}
