import { Kysely, PostgresDialect, sql, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StartError } from '../settings.js';
import type { Waits } from '../waits.js';
import { topicOf, type Driver, type TopicNotice } from './driver.js';
import { explainTls, withExplicitSslMode } from './ssl-mode.js';
import type { Tables } from './tables.js';

const CHANNEL = 'turnwright';
const SCHEMA_LOCK = 0x5475726e;
const RECONNECT_MS = 1000;

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

function nameOf(address: string): string {
  // pg takes a user with no host, for a socket, and the URL class does not.
  const parsable = address.replace('@/', '@localhost/');
  if (!URL.canParse(parsable)) {
    throw new StartError('the database address is not valid. Write postgres://USER@HOST:PORT/NAME');
  }
  const { protocol, host, pathname } = new URL(parsable);
  return `${protocol}//${host}${pathname}`;
}

/**
 * After a timeout a connection may still be inside its transaction, with the rollback never sent.
 * So any failure that the server did not itself report is the connection's last.
 */
async function acquireClient(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let broken: Error | undefined;
  const query = async (text: string, parameters: unknown[]): Promise<pg.QueryResult> => {
    if (broken) throw broken;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (!isStatementError(error)) broken = error as Error;
      throw error;
    }
  };
  return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
}

/**
 * Whether the server refused a statement and carries on. The severity would say so, but it comes
 * translated. These are the SQLSTATE classes for data, constraints, rollbacks and access; 40003 is
 * "completion unknown".
 */
function isStatementError(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(?!40003)(22|23|40|42)/.test(error.code ?? '');
}

/** Listens on a connection of its own, and again whenever that is lost. Returns how to stop. */
function listen(
  config: pg.ClientConfig,
  onNotice: (notice: TopicNotice) => void,
): () => Promise<void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;
  const connect = (): void => {
    const own = (client = new pg.Client(config));
    const drop = (): void => void own.end().catch(() => {});
    own.on('error', drop);
    own.once('end', () => {
      if (!stopped) retry = setTimeout(connect, RECONNECT_MS);
    });
    own.on('notification', ({ payload = '' }) => {
      const [topic, lastSequence] = payload.split(' ');
      onNotice([topic!, lastSequence ? Number(lastSequence) : null]);
    });
    own
      .connect()
      .then(() => own.query(`listen ${CHANNEL}`))
      .catch(drop);
  };
  connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end().catch(() => {});
  };
}

export async function openPostgres(address: string, waits: Waits): Promise<Driver> {
  const name = nameOf(address);
  const connectionString = await withExplicitSslMode(address, waits.database);
  const config: pg.ClientConfig = {
    connectionString,
    application_name: 'turnwright',
    keepAlive: true,
    connectionTimeoutMillis: waits.database,
    query_timeout: waits.statement,
  };
  // A process that freezes in mid-commit must not keep its games locked. Each transaction sets this
  // for itself, since PgBouncer refuses it as a startup parameter.
  const limitIdling = sql`set_config('idle_in_transaction_session_timeout', ${String(waits.statement)}, true)`;
  const pool = new pg.Pool(config);
  // An error with no listener ends the process. Whoever uses the connection next is told anyway.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: { connect: () => acquireClient(pool), end: () => pool.end() },
    }),
  });
  let stopListening: (() => Promise<void>) | undefined;
  return {
    name,
    db,
    async check() {
      const { rows } = await sql<{ server_encoding: string }>`show server_encoding`
        .execute(db)
        .catch(async (error: Error) => {
          throw await explainTls(name, connectionString, waits.database, error);
        });
      const encoding = rows[0]!.server_encoding;
      // SQL_ASCII stores any bytes as they come.
      if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
      throw new StartError(
        `${name} has the encoding ${encoding}, which cannot hold every name. Make a database with ` +
          '`createdb --encoding UTF8 --template template0`, and restore a pg_dump of this one into it',
      );
    },
    // The row lock meets any program that holds a game, and the advisory lock one that is creating it.
    async tryLocks(transaction, keys) {
      const games = sql`select id from turnwright_games where id = any (${keys}::text[])`;
      const { rows } = await sql<{ held: string[] }>`select ${limitIdling}, array(
        select key from unnest(${keys}::text[]) as key
        where not pg_try_advisory_xact_lock(${SCHEMA_LOCK}, hashtext(key))
        union all (${games} and id not in (${games} for update skip locked))) as held`.execute(
        transaction,
      );
      return new Set(rows[0]!.held);
    },
    async lockSchema(transaction) {
      await sql`select ${limitIdling}, pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    async hasSchema(transaction) {
      const table = sql`select 1 from pg_tables
        where tablename = 'turnwright_schema' and schemaname = any (current_schemas(false))`;
      return (await table.execute(transaction)).rows.length > 0;
    },
    async start(onNotice) {
      stopListening = listen(config, onNotice);
    },
    async announce(transaction, notices) {
      if (notices.length === 0) return;
      const payloads = notices.map(([id, lastSequence]) => [topicOf(id), lastSequence].join(' '));
      await sql`select pg_notify(${CHANNEL}, it) from unnest(${payloads}::text[]) as it`.execute(
        transaction,
      );
    },
    postponed: (time, from, to) =>
      sql`to_char(${time}::timestamp + (${to}::timestamp - (${from})::timestamp),
        'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,
    isRolledBack: isStatementError,
    async close() {
      await stopListening?.();
      await db.destroy();
    },
  };
}
