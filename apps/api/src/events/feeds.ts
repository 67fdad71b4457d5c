import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Chore } from '../chore.js';
import { isKey } from '../secrets.js';
import { Settings } from '../settings.js';
import { Connection } from '../storage/connection.js';
import type { News } from '../storage/database.js';
import { EntryStore } from '../storage/entry-store.js';
import { GameStore } from '../storage/game-store.js';
import type { Entry } from '../storage/records.js';
import { Channel } from './channel.js';
import { Feed } from './feed.js';
import { readEvents } from './numbered-event.js';

const POLL_MS = 2000;

/** Wakes subscribers: at once for this process's commits, by notice for others', and by polling. */
@Injectable()
export class Feeds implements OnModuleInit, OnModuleDestroy {
  readonly #channels = new Map<string, Channel>();
  readonly #polling: Chore;

  constructor(
    settings: Settings,
    private readonly connection: Connection,
    private readonly games: GameStore,
    private readonly entries: EntryStore,
  ) {
    this.#polling = new Chore(POLL_MS, settings.log, () => this.poll());
  }

  onModuleInit(): void {
    this.connection.on('news', (news) => this.hear(news));
    this.#polling.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.#polling.stop();
  }

  follow(gameId: string, after: number): Feed {
    const channel = this.#channels.get(gameId) ?? new Channel();
    if (isKey(gameId)) this.#channels.set(gameId, channel);
    return new Feed(
      {
        channel,
        head: async () =>
          isKey(gameId) ? (await this.games.find(gameId))?.lastSequence : undefined,
        read: (first, last) => readEvents(this.entries, gameId, first, last),
        leave: () => {
          if (channel.listeners.size === 0) this.#channels.delete(gameId);
        },
      },
      after,
    );
  }

  publish(gameId: string, entries: readonly Entry[]): void {
    this.#channels.get(gameId)?.publish(entries);
  }

  hear([gameId, lastSequence]: News): void {
    this.#channels.get(gameId)?.hear(lastSequence);
  }

  /** Notices are lost while a connection is down, and SQLite has none. */
  private async poll(): Promise<void> {
    const ids = [...this.#channels.keys()];
    const heads = await this.games.findHeads(ids);
    for (const id of ids) this.hear([id, heads.get(id) ?? null]);
  }
}
