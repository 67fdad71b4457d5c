import { EventEmitter } from 'node:events';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { ApiError, reasonOf } from '../errors.js';
import { randomKey } from '../secrets.js';
import { StartError, type Settings } from '../settings.js';
import type { Waits } from '../waits.js';
import type { Driver, TopicNotice } from './driver.js';
import { GroupCommit, type CommitError, type Write, type WriteOptions } from './group-commit.js';
import { migrate } from './migrations.js';
import { isPostgres, openPostgres } from './postgres.js';
import { openSqlite } from './sqlite.js';
import type { Tables } from './tables.js';

/** More than a move writes, so that a disk with a few bytes left does not pass for well. */
const PROBE_KEYS = 3000;

const unavailable = (): ApiError =>
  new ApiError(
    'STORAGE_UNAVAILABLE',
    'the server cannot use its database now. Nothing has changed. Try again soon',
  );

const uncertain = (): ApiError =>
  new ApiError(
    'OUTCOME_UNKNOWN',
    'the database failed while committing, so this may or may not have happened. ' +
      'Retry with the same idempotencyKey',
  );

/** An open, migrated database. Its failures become errors for callers, and show in its health. */
export class Database extends EventEmitter<{ notice: [TopicNotice] }> {
  readonly #commits: GroupCommit;
  #failing = false;

  private constructor(
    private readonly driver: Driver,
    private readonly log: Logger,
    waits: Waits,
  ) {
    super();
    this.#commits = new GroupCommit(driver, waits.lockedGame);
  }

  static async open(where: string, { log, waits }: Settings): Promise<Database> {
    let driver: Driver | undefined;
    try {
      driver = isPostgres(where)
        ? await openPostgres(where, waits)
        : openSqlite(where, log, waits.database);
      const database = new Database(driver, log, waits);
      await driver.check();
      await migrate(driver);
      await driver.start((notice) => database.emit('notice', notice));
      return database;
    } catch (error) {
      await driver?.close();
      if (error instanceof StartError) throw error;
      const name = driver?.name ?? (isPostgres(where) ? 'the database' : where);
      throw new StartError(`cannot open ${name}: ${reasonOf(error)}`);
    }
  }

  get name(): string {
    return this.driver.name;
  }

  /** For building queries. Run them through `read` or `write`. */
  get builder(): Kysely<Tables> {
    return this.driver.db;
  }

  get postponed(): Driver['postponed'] {
    return this.driver.postponed;
  }

  async read<T>(query: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    try {
      return await query(this.driver.db);
    } catch (error) {
      this.noteFailure(error);
      throw unavailable();
    }
  }

  async write(key: string, write: Write, options?: WriteOptions): Promise<boolean> {
    try {
      const written = await this.#commits.add(key, write, options);
      if (written && this.#failing) {
        this.#failing = false;
        this.log.info('the database works again');
      }
      return written;
    } catch (error) {
      const failure = error as CommitError;
      this.noteFailure(failure.cause);
      throw failure.uncertain ? uncertain() : unavailable();
    }
  }

  /** After any failure only a write proves health, since a full disk still reads. */
  async isHealthy(): Promise<boolean> {
    const probe = async (db: Kysely<Tables>): Promise<boolean> => {
      const filler = Array.from({ length: PROBE_KEYS }, randomKey).join('');
      await db.updateTable('turnwright_schema').set({ probe: filler }).execute();
      return true;
    };
    try {
      await this.read((db) => db.selectFrom('turnwright_schema').select('version').execute());
      return !this.#failing || (await this.write('', probe));
    } catch {
      return false;
    }
  }

  async close(): Promise<void> {
    await this.#commits.idle();
    await this.driver.close();
  }

  private noteFailure(error: unknown): void {
    if (!this.#failing) this.log.error({ reason: reasonOf(error) }, 'the database failed');
    this.#failing = true;
  }
}
