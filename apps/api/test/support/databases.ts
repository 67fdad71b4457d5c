import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { HOUR_MS } from './time.js';

const POSTGRES = process.env.TEST_POSTGRES;

export const tempPath = (name = '') => join(process.env.TEST_FOLDER, randomUUID() + name);

/** Runs one statement behind the server's back. */
export async function query(database: string, text: string) {
  if (database.startsWith('postgres:')) {
    const client = new pg.Client(database);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const connection = new Libsql(database);
  connection.exec(`pragma busy_timeout = ${HOUR_MS}`);
  const rows = connection.prepare(text).all();
  connection.close();
  return rows;
}

/** Lets a game's time run out. A jump of the date would be an outage. */
export const expire = (database: string, { id }: { id: string }) =>
  query(
    database,
    `update turnwright_games set deadline = '2000-01-01T00:00:00.000Z' where id = '${id}' returning id`,
  );

export const newSqlite = async () => tempPath('.sqlite');

export async function newPostgres(options = '') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(`${POSTGRES}/postgres`, `create database ${name} ${options}`);
  return `${POSTGRES}/${name}`;
}

export const describePostgres = POSTGRES ? describe : describe.skip;

/** One suite, on each database. */
export function onBothDatabases(suite: (newDatabase: () => Promise<string>) => void) {
  describe('on SQLite', () => suite(newSqlite));
  describePostgres('on PostgreSQL', () => suite(newPostgres));
}
