import type { Kysely } from 'kysely';
import type { Driver, Notice } from './driver.js';
import type { Tables } from './tables.js';

const MAX_GROUP_SIZE = 200;

/** Returns false, having written nothing, when it has lost a race. */
export type Write = (transaction: Kysely<Tables>) => Promise<boolean>;

interface PendingWrite {
  readonly key: string;
  readonly write: Write;
  readonly notice: Notice | undefined;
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
  #waiting: PendingWrite[] = [];
  #running: Promise<void> | null = null;

  constructor(private readonly driver: Driver) {}

  /** Resolves once the write is on disk. `key` names the row that it locks. */
  add(key: string, write: Write, notice?: Notice): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ key, write, notice, resolve, reject });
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
      await this.commit(this.#waiting.splice(0, MAX_GROUP_SIZE));
    } while (this.#waiting.length > 0);
    this.#running = null;
  }

  private async commit(group: PendingWrite[]): Promise<void> {
    // Every process locks rows in the same order, so two groups cannot deadlock.
    group.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    const written: boolean[] = [];
    let committing = false;
    try {
      await this.driver.db.transaction().execute(async (transaction) => {
        for (const { write } of group) written.push(await write(transaction));
        const notices = group.flatMap(({ notice }, i) => (notice && written[i] ? [notice] : []));
        await this.driver.announce(transaction, notices);
        committing = true;
      });
      group.forEach(({ resolve }, i) => resolve(written[i]!));
    } catch (error) {
      const failure = new CommitError(error, committing && !this.driver.isRolledBack(error));
      for (const { reject } of group) reject(failure);
    }
  }
}
