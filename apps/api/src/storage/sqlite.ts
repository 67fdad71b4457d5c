import { closeSync, constants, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { reasonOf } from '../errors.js';
import { StartError } from '../settings.js';
import type { Driver } from './driver.js';
import type { Tables } from './tables.js';

/** `Turn`, in the place that SQLite's header keeps for an application's mark. */
const APPLICATION_ID = 0x5475726e;
const APPLICATION_ID_OFFSET = 68;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

/** Reads the header ourselves, since SQLite may write to a file that it merely opens. */
function createOrCheckFile(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartError(
      `cannot open ${path}: it is a folder. Give --database a file, such as ${join(path, 'games.sqlite')}`,
    );
  }
  mkdirSync(dirname(path), { recursive: true });
  // It holds the games' seeds. SQLite gives its side files the same mode.
  const file = openSync(path, constants.O_RDWR | constants.O_CREAT, 0o600);
  const header = Buffer.alloc(100);
  try {
    const empty = readSync(file, header, 0, header.length, 0) === 0;
    if (empty || header.readInt32BE(APPLICATION_ID_OFFSET) === APPLICATION_ID) return;
  } finally {
    closeSync(file);
  }
  throw new StartError(`${path} is not a Turnwright database. Give --database another file`);
}

// Taking the write lock at once is what lets a second process wait, and not fail.
const TRANSACTION_SQL = new Map([
  ['begin', 'begin immediate'],
  ['commit', 'commit'],
]);

/**
 * The statements that wait for a lock are never prepared. In libsql, a prepared one that got BUSY
 * stays active until it is garbage collected, and until then every commit fails.
 */
function transactionControl(connection: Libsql.Database, text: string): SqliteStatement | null {
  const command = TRANSACTION_SQL.get(text);
  if (command === undefined) return null;
  return {
    reader: false,
    run() {
      connection.exec(command);
      return { changes: 0, lastInsertRowid: 0 };
    },
    all: () => [],
    iterate: () => [].values(),
  };
}

/** Kysely prepares every statement anew, which costs more than running it. */
function withStatementCache(connection: Libsql.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 100,
    memoMethod: (text) => {
      const statement = connection.prepare(text);
      const forgetOnError =
        <T>(run: (parameters: readonly unknown[]) => T) =>
        (parameters: readonly unknown[]): T => {
          try {
            return run(parameters);
          } catch (error) {
            statements.delete(text);
            throw error;
          }
        };
      return {
        reader: statement.reader,
        all: forgetOnError((parameters) => statement.all(parameters)),
        run: forgetOnError((parameters) => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  });
  return {
    prepare: (text) => transactionControl(connection, text) ?? statements.memo(text),
    close: () => connection.close(),
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
  };
}

/** A change of journal does not wait for other connections by itself. */
async function useWriteAheadLog(connection: Libsql.Database, busyMs: number): Promise<void> {
  for (let waited = 0; ; waited += 50) {
    try {
      return void connection.exec('pragma journal_mode = wal');
    } catch (error) {
      if (codeOf(error) !== 'SQLITE_BUSY' || waited >= busyMs) throw error;
      await sleep(50);
    }
  }
}

/**
 * Moves the write-ahead log into the file, and returns why it could not. libsql would do so only
 * once its statements are garbage collected.
 */
async function checkpoint(db: Kysely<Tables>): Promise<string | null> {
  try {
    const { rows } = await sql<{
      log: number;
      checkpointed: number;
    }>`pragma wal_checkpoint(truncate)`.execute(db);
    return rows[0]!.checkpointed === rows[0]!.log && rows[0]!.log >= 0
      ? null
      : 'another program is using it';
  } catch (error) {
    return reasonOf(error);
  }
}

export function openSqlite(file: string, log: Logger, busyMs: number): Driver {
  const path = resolve(file);
  createOrCheckFile(path);
  const connection = new Libsql(path);
  connection.exec(`pragma busy_timeout = ${busyMs}`);
  // With a write-ahead log, anything less than FULL can lose the last commits in a power cut.
  connection.exec('pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on');
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: withStatementCache(connection) }),
  });
  let started = false;
  return {
    name: path,
    db,
    check: async () => {},
    tryLocks: async () => new Set(),
    // The transaction is the lock. The mark goes in with the first tables, before there is a log.
    async lockSchema() {
      connection.exec(`pragma application_id = ${APPLICATION_ID}`);
    },
    async hasSchema(transaction) {
      const table = sql`select 1 from sqlite_master where name = 'turnwright_schema'`;
      return (await table.execute(transaction)).rows.length > 0;
    },
    async start() {
      await useWriteAheadLog(connection, busyMs);
      started = true;
    },
    // A second process on the same file learns of changes when it polls.
    announce: async () => {},
    postponed: (time, from, to) =>
      sql`strftime('%Y-%m-%dT%H:%M:%fZ', julianday(${time}) - julianday(${from}) + julianday(${to}))`,
    isRolledBack: (error) => codeOf(error) === 'SQLITE_FULL',
    async close() {
      const reason = started && (await checkpoint(db));
      if (reason)
        log.warn(
          { reason },
          `the latest moves are still in ${path}-wal. Keep it with the database`,
        );
      await db.destroy();
    },
  };
}
