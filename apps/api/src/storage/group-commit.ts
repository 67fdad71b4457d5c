import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { inTransaction, type Driver, type Notice } from './driver.js';
import type { Tables } from './tables.js';

const MAX_GROUP_SIZE = 200;

const LONGEST_PAUSE_MS = 250;

/** Returns false, having written nothing, when it has lost a race. */
export type Write = (transaction: Kysely<Tables>) => Promise<boolean>;

export interface WriteOptions {
  readonly notice?: Notice;
  /** For work that a sweep finds again: a lock that another process holds counts as a lost race. */
  readonly yields?: boolean;
}

/** What came of one try. `locked`: another process holds its row. */
type Outcome = boolean | 'locked';

interface PendingWrite extends WriteOptions {
  readonly key: string;
  readonly write: Write;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Why a write was not stored, and whether it may have been all the same. */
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
 * A group never waits for a lock, and never fails for one write's sake.
 */
export class GroupCommit {
  #waiting: PendingWrite[] = [];
  #running: Promise<void> | null = null;

  constructor(
    private readonly driver: Driver,
    private readonly lockWaitMs: number,
  ) {}

  /** Resolves once the write is on disk. `key` names the row that it locks. */
  async add(key: string, write: Write, options: WriteOptions = {}): Promise<boolean> {
    const deadline = performance.now() + this.lockWaitMs;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const outcome = await new Promise<Outcome>((resolve, reject) => {
        this.#waiting.push({ key, write, ...options, resolve, reject });
        this.#running ??= this.run();
      });
      if (outcome !== 'locked') return outcome;
      if (options.yields) return false;
      if (performance.now() > deadline)
        throw new CommitError(new Error('another program keeps a game locked'), false);
      await sleep(pause);
    }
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
    const outcomes: Outcome[] = [];
    let writing: PendingWrite | undefined;
    let committing = false;
    try {
      await inTransaction(this.driver, async (transaction) => {
        const keys = group.map(({ key }) => key);
        const locked = await this.driver.tryLocks(transaction, keys);
        for (writing of group)
          outcomes.push(locked.has(writing.key) ? 'locked' : await writing.write(transaction));
        writing = undefined;
        const notices = group.flatMap(({ notice }, i) =>
          notice && outcomes[i] === true ? [notice] : [],
        );
        await this.driver.announce(transaction, notices);
        committing = true;
      });
      group.forEach(({ resolve }, i) => resolve(outcomes[i]!));
    } catch (error) {
      const failure = new CommitError(error, committing && !this.driver.isRolledBack(error));
      // The others were only rolled back with it. If the database is away, their next try says so.
      if (writing) this.#waiting.unshift(...group.filter((other) => other !== writing));
      for (const { reject } of writing ? [writing] : group) reject(failure);
    }
  }
}
