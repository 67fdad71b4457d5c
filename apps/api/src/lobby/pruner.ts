import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Games } from '../games/games.js';
import { LIMITS } from '../limits.js';
import { RecurringJob } from '../recurring-job.js';
import { Settings } from '../settings.js';
import { GameFinder, type Listing } from '../storage/game-finder.js';
import { GameStore } from '../storage/game-store.js';

const HOUR_MS = 3_600_000;
const GAMES_PER_QUERY = 100;

/** How long the retry of a deletion is still told that it worked. */
const DAYS_OF_RECEIPTS = 7;

const daysAgo = (days: number): string => new Date(Date.now() - days * 24 * HOUR_MS).toISOString();

/** At the start and every hour, deletes games that were left alone, and old receipts of deletions. */
@Injectable()
export class Pruner implements OnModuleInit, OnModuleDestroy {
  readonly #job: RecurringJob;
  #stopped = false;

  constructor(
    private readonly settings: Settings,
    private readonly finder: GameFinder,
    private readonly games: Games,
    store: GameStore,
  ) {
    this.#job = new RecurringJob(HOUR_MS, settings.log, async () => {
      await store.forgetDeletions(daysAgo(DAYS_OF_RECEIPTS), LIMITS.deletionReceipts);
      if (settings.keepDays !== undefined) await this.deleteIdleSince(daysAgo(settings.keepDays));
    });
  }

  onModuleInit(): void {
    this.#job.start();
  }

  onModuleDestroy(): Promise<void> {
    this.#stopped = true;
    return this.#job.stop();
  }

  /** It walks the games that are old enough, since an index on `updated_at` would slow every move. */
  private async deleteIdleSince(cutoff: string): Promise<void> {
    let after: Listing['after'] = { createdAt: cutoff, id: '' };
    let deleted = 0;
    while (after && !this.#stopped) {
      const page = await this.finder.list({ after, most: GAMES_PER_QUERY });
      // One at a time, so that a player's commit never carries more than one.
      for (const game of page)
        if (game.updatedAt < cutoff && (await this.games.delete(game))) deleted++;
      after = page.at(-1);
      await yieldToOthers();
    }
    if (deleted > 0) this.settings.log.info({ deleted }, 'deleted games that were left alone');
  }
}
