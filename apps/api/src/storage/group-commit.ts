import type { Kysely } from 'kysely';
import type { Database, News } from './database.js';
import type { Tables } from './tables.js';

const MOST_IN_A_GROUP = 200;

/** Returns false, having written nothing, when it has lost a race. */
export type Write = (transaction: Kysely<Tables>) => Promise<boolean>;

interface Waiting {
  readonly key: string;
  readonly write: Write;
  readonly news: News | undefined;
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Why a group was not stored, and whether it may have been all the same. */
export class CommitError extends Error {
  constructor(
    cause: unknown,
    readonly uncertain: boolean,
  ) {
    super('a commit failed', { cause });
  }
}

/**
 * Puts all the writes that arrive during one commit into the next, so that they share its sync to
 * disk. No savepoints are needed: each write begins with its compare-and-set, and stops if that fails.
 */
export class GroupCommit {
  #waiting: Waiting[] = [];
  #running: Promise<void> | null = null;

  constructor(private readonly database: Database) {}

  /** Resolves once the write is on disk. `key` names the row that it locks. */
  add(key: string, write: Write, news?: News): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ key, write, news, resolve, reject });
      this.#running ??= this.run();
    });
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  private async run(): Promise<void> {
    do {
      // Lets the requests that are already in the sockets join.
      await new Promise(setImmediate);
      await this.commit(this.#waiting.splice(0, MOST_IN_A_GROUP));
    } while (this.#waiting.length > 0);
    this.#running = null;
  }

  private async commit(group: Waiting[]): Promise<void> {
    // Every process locks rows in the same order, so two groups cannot deadlock.
    group.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    const written: boolean[] = [];
    let committing = false;
    try {
      await this.database.db.transaction().execute(async (transaction) => {
        for (const { write } of group) written.push(await write(transaction));
        const news = group.flatMap(({ news }, i) => (news && written[i] ? [news] : []));
        await this.database.announce(transaction, news);
        committing = true;
      });
      group.forEach(({ resolve }, i) => resolve(written[i]!));
    } catch (error) {
      const failure = new CommitError(error, committing && !this.database.isRolledBack(error));
      for (const { reject } of group) reject(failure);
    }
  }
}
