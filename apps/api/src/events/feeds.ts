import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Metrics } from '../metrics.js';
import { RecurringJob } from '../recurring-job.js';
import { isKey } from '../secrets.js';
import { Settings } from '../settings.js';
import { Database } from '../storage/database.js';
import { topicOf, type Notice } from '../storage/driver.js';
import { EntryStore } from '../storage/entry-store.js';
import { GameFinder } from '../storage/game-finder.js';
import type { Entry } from '../storage/records.js';
import { Channel } from './channel.js';
import { Feed } from './feed.js';
import { readEvents } from './numbered-event.js';

/** Wakes subscribers: at once for this process's commits, by notice for others', and by polling. */
@Injectable()
export class Feeds implements OnModuleInit, OnModuleDestroy {
  readonly #channels = new Map<string, Channel>();
  readonly #byTopic = new Map<string, Channel>();
  readonly #polling: RecurringJob;

  constructor(
    settings: Settings,
    metrics: Metrics,
    private readonly database: Database,
    private readonly games: GameFinder,
    private readonly entries: EntryStore,
  ) {
    this.#polling = new RecurringJob(settings.waits.poll, settings.log, () => this.poll());
    metrics.watch('subscriptions', 'Open subscriptions.', () =>
      [...this.#channels.values()].reduce((sum, { listeners }) => sum + listeners.size, 0),
    );
  }

  onModuleInit(): void {
    this.database.on('notice', ([topic, last]) => this.#byTopic.get(topic)?.notify(last));
    this.#polling.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.#polling.stop();
  }

  follow(gameId: string, after: number): Feed {
    const channel = this.#channels.get(gameId) ?? new Channel();
    if (isKey(gameId)) {
      this.#channels.set(gameId, channel);
      this.#byTopic.set(topicOf(gameId), channel);
    }
    return new Feed(
      {
        channel,
        lastSequence: async () =>
          isKey(gameId) ? (await this.games.findLastSequences([gameId])).get(gameId) : undefined,
        read: (first, last) => readEvents(this.entries, gameId, first, last),
        leave: () => {
          if (channel.listeners.size > 0) return;
          this.#channels.delete(gameId);
          this.#byTopic.delete(topicOf(gameId));
        },
      },
      after,
    );
  }

  publish(gameId: string, entries: readonly Entry[]): void {
    this.#channels.get(gameId)?.publish(entries);
  }

  notify([gameId, lastSequence]: Notice): void {
    this.#channels.get(gameId)?.notify(lastSequence);
  }

  /** Notices are lost while a connection is down, and SQLite has none. */
  private async poll(): Promise<void> {
    const ids = [...this.#channels.keys()];
    const lastSequences = await this.games.findLastSequences(ids);
    for (const id of ids) this.notify([id, lastSequences.get(id) ?? null]);
  }
}
