import { EventEmitter } from 'node:events';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { ApiError, reasonOf } from '../errors.js';
import { randomKey } from '../secrets.js';
import { StartError } from '../settings.js';
import type { Database, News } from './database.js';
import { GroupCommit, type CommitError, type Write } from './group-commit.js';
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
export class Connection extends EventEmitter<{ news: [News] }> {
  readonly #commits: GroupCommit;
  #failing = false;

  private constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    super();
    this.#commits = new GroupCommit(database);
  }

  static async open(where: string, log: Logger): Promise<Connection> {
    let database: Database | undefined;
    try {
      database = isPostgres(where) ? openPostgres(where) : openSqlite(where);
      const connection = new Connection(database, log);
      await migrate(database);
      await database.start((news) => connection.emit('news', news));
      return connection;
    } catch (error) {
      await database?.close();
      if (error instanceof StartError) throw error;
      const name = database?.name ?? (isPostgres(where) ? 'the database' : where);
      throw new StartError(`cannot open ${name}: ${reasonOf(error)}`);
    }
  }

  get name(): string {
    return this.database.name;
  }

  /** For building queries. Run them through `read` or `write`. */
  get builder(): Kysely<Tables> {
    return this.database.db;
  }

  async read<T>(query: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    try {
      return await query(this.database.db);
    } catch (error) {
      this.noteFailure(error);
      throw unavailable();
    }
  }

  async write(key: string, write: Write, news?: News): Promise<boolean> {
    try {
      const written = await this.#commits.add(key, write, news);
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
    await this.database.close();
  }

  private noteFailure(error: unknown): void {
    if (!this.#failing) this.log.error({ reason: reasonOf(error) }, 'the database failed');
    this.#failing = true;
  }
}
