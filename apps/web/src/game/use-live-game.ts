import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';
import { ApiError, hasCode, query } from '../api/client.js';
import {
  GameNowDocument,
  GameTermsDocument,
  type GameFieldsFragment,
  type TermFieldsFragment,
} from '../generated/graphql.js';
import { extend, type NumberedEvent } from './history.js';
import { listen } from './listen.js';
import { savedGame } from './saved-games.js';
import { takeSeat } from './seating.js';

/** A game and the events that led to it, always of the same moment. */
export interface Snapshot {
  readonly game: GameFieldsFragment;
  readonly terms: TermFieldsFragment;
  readonly events: readonly NumberedEvent[];
}

export interface LiveGame {
  readonly snapshot: Readonly<Ref<Snapshot | null>>;
  /** Why the last read failed, until one succeeds. */
  readonly error: Readonly<Ref<unknown>>;
  readonly inviteRefused: Readonly<Ref<boolean>>;
  /** Settles once a read that began after the call has ended. */
  refresh(): Promise<void>;
}

const RETRY_MS = { first: 500, most: 5000 };
const SEAT_POLL_MS = 2000;

function found<Game>({ game }: { game: Game | null }): Game {
  if (!game) throw new ApiError('UNKNOWN_GAME', 'No game has this id.');
  return game;
}

async function readOn(id: string, known: Snapshot | null): Promise<Snapshot> {
  const terms = known?.terms ?? found(await query(GameTermsDocument, { id }));
  let events = known?.events ?? [];
  let after = known?.game.lastSequence ?? 0;
  for (;;) {
    const { events: page, ...game } = found(
      await query(GameNowDocument, { id, after }, savedGame(id)?.token),
    );
    // The server has gone back to a backup, so what we know is no longer its history.
    if (game.lastSequence < after) return readOn(id, null);
    const fresh = page.filter(({ sequence }) => sequence <= game.lastSequence);
    events = extend(events, fresh);
    after = fresh.at(-1)?.sequence ?? game.lastSequence;
    if (after === game.lastSequence) return { game, terms, events };
  }
}

/**
 * Follows a game on the server. The socket only says that something happened; each read then asks
 * for all that is new. So a reload, a lost connection and a restart are mended in the same way.
 */
export function useLiveGame(id: string): LiveGame {
  const snapshot = shallowRef<Snapshot | null>(null);
  const error = shallowRef<unknown>(null);
  const inviteRefused = ref(false);
  let stopListening: (() => void) | null = null;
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
    if (sequence > (snapshot.value?.game.lastSequence ?? 0)) void refresh();
  }

  function onEnd(): void {
    stopListening = null;
    retryLater();
  }

  async function read(): Promise<void> {
    try {
      if (!(await takeSeat(id))) inviteRefused.value = true;
      const now = await readOn(id, snapshot.value);
      if (disposed) return;
      // An unchanged game keeps its snapshot, so the move that the player is choosing stays as it is.
      if (JSON.stringify(now.game) !== JSON.stringify(snapshot.value?.game)) snapshot.value = now;
      error.value = null;
      stopListening ??= listen(id, now.game.lastSequence, onEvent, onEnd);
      // No event tells of a seat being taken.
      if (!now.game.outcome && now.game.seats.some(({ claimed }) => !claimed))
        refreshIn(SEAT_POLL_MS);
    } catch (thrown) {
      error.value = thrown;
      if (!hasCode(thrown, 'UNKNOWN_GAME')) retryLater();
    }
  }

  // One read at a time. All who ask while one is under way share the next.
  let reading = Promise.resolve();
  let queued = false;
  function refresh(): Promise<void> {
    if (queued) return reading;
    queued = true;
    return (reading = reading.then(() => {
      queued = false;
      return read();
    }));
  }

  addEventListener('online', refresh);
  onScopeDispose(() => {
    disposed = true;
    clearTimeout(timer);
    stopListening?.();
    removeEventListener('online', refresh);
  });
  void refresh();

  return { snapshot, error, inviteRefused, refresh };
}
