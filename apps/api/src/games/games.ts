import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import { restoreAny, sizeOf } from '@turnwright/session';
import { LRUCache } from 'lru-cache';
import { Catalogue } from '../catalogue/catalogue.js';
import { Feeds } from '../events/feeds.js';
import type { Caller } from '../graphql/caller.js';
import { Metrics } from '../metrics.js';
import type { Refused } from '../refusals.js';
import { isKey } from '../secrets.js';
import { Settings } from '../settings.js';
import { GameStore } from '../storage/game-store.js';
import type {
  AppendedEvent,
  Change,
  Entry,
  NotStored,
  GamePosition,
  Receipt,
} from '../storage/records.js';
import { timesAfter } from './clock.js';
import { blocksToRequest, NO_ROOM } from './guest-storage.js';
import { tableOf, type LiveGame } from './live-game.js';

const COST_OF_LOADING = 250;

/** False if another process came first. */
type Stored = boolean | Refused;

/** Not by the length of its JSON, from which a caller could work out a secret choice. */
function costOfState({ rules, state }: LiveGame): number {
  const { characters, mostLearned } = sizeOf(rules.ruleset, state);
  return characters * (40 + 5 * mostLearned);
}

/** Loads and stores games. Its cache may be stale, since other processes write too. */
@Injectable()
export class Games extends EventEmitter<{ botDue: [game: LiveGame] }> {
  readonly #cache = new LRUCache<string, LiveGame>({
    max: 10_000,
    maxSize: 30_000_000,
    sizeCalculation: ({ stateJson }) => stateJson.length,
  });
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly settings: Settings,
    private readonly store: GameStore,
    private readonly catalogue: Catalogue,
    private readonly feeds: Feeds,
    private readonly metrics: Metrics,
  ) {
    super();
  }

  /** May be stale. A commit built on it then fails, which is safe, but never answer from it. */
  cached(id: string): LiveGame | undefined {
    return this.#cache.get(id);
  }

  /** The game as it is stored now. It reads one row, however long the history. */
  async load(id: string, caller?: Caller): Promise<LiveGame | null> {
    caller?.spend(COST_OF_LOADING);
    const record = isKey(id) ? await this.store.find(id) : null;
    if (!record) {
      this.#cache.delete(id);
      return null;
    }
    const known = this.#cache.get(id);
    const rules =
      known?.rulesHash === record.rulesHash
        ? known.rules
        : await this.catalogue.stored(record.rulesHash);
    const state =
      known?.rules === rules && known.stateJson === record.stateJson
        ? known.state
        : restoreAny(rules.ruleset, JSON.parse(record.stateJson));
    const game = { ...record, rules, table: tableOf(rules, record.setup), state };
    this.#cache.set(id, game);
    caller?.spend(costOfState(game));
    return game;
  }

  /** Runs this process's writes to one game one at a time, so that they do not race each other. */
  exclusively<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = this.#queues.get(id)?.then(work) ?? work();
    const leave = (): void => {
      if (this.#queues.get(id) === done) this.#queues.delete(id);
    };
    const done = result.then(leave, leave);
    this.#queues.set(id, done);
    return result;
  }

  async create(game: LiveGame, opening: Entry, receipt?: Receipt): Promise<Stored> {
    const blockRequest = blocksToRequest(game, null, opening, this.settings.guestBytes);
    const failure = await this.store.create(game, opening, receipt, blockRequest);
    if (failure) return this.explain(failure);
    this.metrics.gamesCreated.inc();
    this.publish(game, []);
    return true;
  }

  /** Stores, and only then tells subscribers. */
  async commit(
    next: LiveGame,
    change: Omit<Change, 'gameId' | 'progress' | 'blockRequest'>,
  ): Promise<Stored> {
    const blockRequest = blocksToRequest(
      next,
      change.from.usage,
      change.entries[0]!,
      this.settings.guestBytes,
    );
    const failure = await this.store.commit({
      ...change,
      gameId: next.id,
      progress: next,
      blockRequest,
    });
    if (failure) {
      this.#cache.delete(next.id);
      return this.explain(failure);
    }
    this.publish(next, change.entries);
    return true;
  }

  /** Stores what happened with no command. Null if another process changed the game first. */
  async append(
    game: LiveGame,
    changes: Partial<Pick<LiveGame, 'seats' | 'fault' | 'botDue'>>,
    event: AppendedEvent,
  ): Promise<LiveGame | null> {
    const changed = { ...game, ...changes, lastSequence: game.lastSequence + 1 };
    const next = { ...changed, ...timesAfter(game, changed, []) };
    const appended = await this.store.append(game, next, event);
    this.#cache.delete(game.id);
    if (appended) this.feeds.notify([game.id, next.lastSequence]);
    return appended ? next : null;
  }

  async delete(game: GamePosition, receipt?: Receipt): Promise<boolean> {
    const deleted = await this.store.delete(game, receipt);
    this.#cache.delete(game.id);
    if (deleted) this.feeds.notify([game.id, null]);
    return deleted;
  }

  private explain(failure: NotStored): Stored {
    if (failure === 'lost') return false;
    const whose =
      failure === 'serverFull'
        ? "guests' games have filled their room"
        : 'an address has filled its share';
    this.settings.warnHourly(`${whose}. Raise --guest-storage, or give --keep-days or --api-key`);
    return NO_ROOM[failure];
  }

  private publish(game: LiveGame, entries: readonly Entry[]): void {
    this.#cache.set(game.id, game);
    this.feeds.publish(game.id, entries);
    if (game.botDue) this.emit('botDue', game);
  }
}
