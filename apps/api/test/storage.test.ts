import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import Libsql from 'libsql';
import pg from 'pg';
import { Settings } from '../src/settings.js';
import { topicOf } from '../src/storage/driver.js';
import { Database } from '../src/storage/database.js';
import { openPostgres } from '../src/storage/postgres.js';
import { until } from './support/client.js';
import {
  describePostgres,
  newPostgres,
  newSqlite,
  onBothDatabases,
  query,
  tempPath,
} from './support/databases.js';
import { BRAWL, compile, serve } from './support/servers.js';
import { ALERT, PATIENT } from './support/time.js';
import { wireTo } from './support/wire.js';

const quiet = new Settings({ logLevel: 'silent', waits: PATIENT });
const refusedWith = (text) => ({ name: 'StartError', message: expect.stringContaining(text) });

onBothDatabases((newDatabase) => {
  it('lets a game keep its rules, when they change and when they go', async () => {
    const database = await newDatabase();
    const first = await serve({ database });
    const table = await first.create();
    await first.stop();
    const deadly = compile(BRAWL.replace('1d6', '1000').replace('name: Brawl', 'name: Deadly'));
    const second = await serve({ database, rulesets: new Map([['brawl', deadly]]) });
    expect((await table.on(second).punch()).game.outcome).toBeNull();
    expect((await (await second.create()).punch()).game.outcome).toEqual({ winner: 'red' });
    await second.stop();
    const third = table.on(await serve({ database, rulesets: new Map() }));
    expect((await third.punch('bob')).game.version).toBe(2);
    expect((await third.read('ruleset { key name }')).ruleset).toEqual({
      key: 'brawl',
      name: 'Brawl',
    });
  });

  it('refuses a database from a newer release, and leaves it as it is', async () => {
    const database = await newDatabase();
    await (await serve({ database })).stop();
    await query(database, 'update turnwright_schema set version = 99');
    await query(database, 'delete from turnwright_rules');
    await expect(serve({ database })).rejects.toMatchObject(refusedWith('newer release'));
    expect(await query(database, 'select version from turnwright_schema')).toEqual([
      { version: 99 },
    ]);
    expect(await query(database, 'select hash from turnwright_rules')).toEqual([]);
  });

  it("lets no game's write fail another's", async () => {
    const connection = await Database.open(await newDatabase(), quiet);
    const insert = (hash, definition) =>
      connection.write(hash, async (db) => {
        await db.insertInto('turnwright_rules').values({ hash, definition }).execute();
        return true;
      });
    const results = await Promise.allSettled([insert('a', ''), insert('b', null), insert('c', '')]);
    const stored = await connection.read((db) =>
      db.selectFrom('turnwright_rules').select('hash').orderBy('hash').execute(),
    );
    await connection.close();
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(stored).toEqual([{ hash: 'a' }, { hash: 'c' }]);
  });

  it('leaves no row of a deleted game', async () => {
    const database = await newDatabase();
    const table = await (await serve({ database })).create({ tags: ['a'] });
    await table.punch();
    await table.do('deleteGame');
    for (const name of ['games', 'tags', 'entries', 'checkpoints', 'blocks']) {
      expect(await query(database, `select * from turnwright_${name}`)).toEqual([]);
    }
  });
});

describe('a SQLite file', () => {
  it('is refused and left untouched if it is not ours', async () => {
    const [text, foreign] = [tempPath(), tempPath()];
    writeFileSync(text, 'Dear diary');
    new Libsql(foreign).exec('create table recipes (name text)');
    for (const database of [text, foreign]) {
      const before = readFileSync(database);
      await expect(serve({ database })).rejects.toMatchObject(refusedWith('not a Turnwright'));
      expect(readFileSync(database).equals(before)).toBe(true);
    }
  });

  // A killed process loses nothing with less than this, so the crash test cannot tell. A power cut can.
  it('syncs its log at every commit', async () => {
    const connection = await Database.open(await newSqlite(), quiet);
    const settings = sql`select * from pragma_journal_mode, pragma_synchronous`;
    const { rows } = await connection.read((db) => settings.execute(db));
    await connection.close();
    expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
  });

  it('cannot be a folder', async () => {
    const database = process.env.TEST_FOLDER;
    await expect(serve({ database })).rejects.toMatchObject(
      refusedWith(`${database}: it is a folder`),
    );
  });

  it('is private, and whole in itself once the server has stopped', async () => {
    const api = await serve({ database: `${tempPath()}/new/games.sqlite` });
    const table = await api.create();
    await api.stop();
    expect(statSync(api.server.database).mode & 0o077).toBe(0);
    const copy = tempPath();
    writeFileSync(copy, readFileSync(api.server.database));
    expect((await table.on(await serve({ database: copy })).punch()).game.version).toBe(1);
  });

  it('can be backed up while the server runs, as the docs say', async () => {
    const api = await serve();
    const table = await api.create();
    await table.punch();
    const copy = tempPath();
    new Libsql(api.server.database).exec(`vacuum into '${copy}'`);
    expect((await table.on(await serve({ database: copy })).punch('bob')).game.version).toBe(2);
  });

  it('takes the first write after another program has let go of its lock', async () => {
    const api = await serve({ waits: { database: 1 } });
    const table = await api.create();
    const other = new Libsql(api.server.database);
    other.exec('begin immediate');
    await expect(table.punch()).rejects.toMatchObject({ code: 'STORAGE_UNAVAILABLE' });
    other.exec('rollback');
    expect((await table.punch()).game.version).toBe(1);
    expect(await api.health()).toBe(200);
  });
});

it('says so in one line when its port is taken, and makes no database', async () => {
  const port = Number(new URL((await serve()).url).port);
  const database = await newSqlite();
  await expect(serve({ port, database })).rejects.toMatchObject(
    refusedWith(`port ${port} is taken`),
  );
  expect(existsSync(database)).toBe(false);
});

it('sets aside a game whose bots cannot play, and plays the others', async () => {
  const api = await serve({ waits: ALERT });
  const change = ({ id }, columns) =>
    query(
      api.server.database,
      `update turnwright_games set ${columns} where id = '${id}' returning id`,
    );
  await change(await api.create(), `state = '{}', bot_due = 1`);
  // Only a sweep finds these, and each sweep finds the broken game first.
  for (let sweeps = 0; sweeps < 3; sweeps++) {
    const table = await api.create();
    await change(table, `bot_due = 1, setup = json_set(setup, '$.bots', json('["red"]'))`);
    await table.reaches(1);
  }
  expect(api.logs.filter((line) => line.includes('not a game state'))).toHaveLength(1);
});

it.each([
  ['40001', 'FEHLER', true],
  ['23505', 'ERREUR', true],
  ['40003', 'ERROR', false],
  ['57P01', 'FATAL', false],
  ['53100', 'PANIK', false],
])("goes by PostgreSQL's code %s, and not by the word %s", async (code, severity, rolledBack) => {
  // It connects only when it is first used.
  const database = await openPostgres('postgres://127.0.0.1:0/unused', quiet.waits);
  const error = Object.assign(new pg.DatabaseError('', 0, 'error'), { code, severity });
  expect(database.isRolledBack(error)).toBe(rolledBack);
  await database.close();
});

describePostgres('a PostgreSQL connection', () => {
  it('is named without its password when it cannot be made', async () => {
    const database = `${await newPostgres()}_gone`.replace('turnwright@', 'turnwright:hunter2@');
    const error = await serve({ database }).catch((error) => error);
    expect(error).toMatchObject(refusedWith('does not exist'));
    expect(error.message).not.toContain('hunter2');
  });

  it("hears of other processes' commits with no polling, again after it was lost", async () => {
    const database = await newPostgres();
    const wire = await wireTo(database);
    const listener = await Database.open(wire.url, quiet);
    const api = await serve({ database });
    for (const table of [
      await api.create({ ruleset: 'heroes' }),
      await api.create({ ruleset: 'heroes' }),
    ]) {
      let heard = false;
      listener.on(
        'notice',
        ([topic, lastSequence]) => (heard ||= topic === topicOf(table.id) && lastSequence > 0),
      );
      await until(async () => (await table.do('addCharacter', { class: 'mage' })) && heard);
      wire.cut();
      wire.down = false;
    }
    await listener.close();
  });

  it("shows no game's id to another role that listens", async () => {
    const database = await newPostgres();
    const [api, listener] = [await serve({ database }), new pg.Client(database)];
    await listener.connect();
    await listener.query('listen turnwright');
    const table = await api.create();
    const [[{ payload }]] = await Promise.all([once(listener, 'notification'), table.punch()]);
    await listener.end();
    expect(payload).toMatch(/^\S+ \d+$/);
    expect(payload).not.toContain(table.id);
  });

  it('gives a clear error while it is lost, and everything goes on when it is back', async () => {
    const database = await newPostgres();
    const wire = await wireTo(database);
    const [api, other] = [
      await serve({ database: wire.url, waits: ALERT }),
      await serve({ database }),
    ];
    const table = await api.create();
    const seen = api.watch(table.id);
    await until(() => seen.events.length > 0);
    wire.cut();
    await expect(table.punch()).rejects.toMatchObject({ code: 'STORAGE_UNAVAILABLE' });
    await expect(table.read()).rejects.toMatchObject({ code: 'STORAGE_UNAVAILABLE' });
    expect(await api.health()).toBe(503);
    const socket = api.connect();
    const late = api.watch(table.id, 0, 'type', socket);
    // Once this has failed, so has the subscription's first read.
    await socket.send(`{ game(id: "${table.id}") { id } }`);
    const { lastSequence } = (await table.on(other).punch()).game;
    wire.down = false;
    await until(async () => (await api.health()) === 200);
    await until(() => [seen, late].every(({ events }) => events.length === lastSequence));
    expect((await table.punch('bob')).game.version).toBe(2);
  });

  it('admits that it cannot tell when the answer to a commit is lost, and a retry strikes once', async () => {
    const wire = await wireTo(await newPostgres());
    const api = await serve({ database: wire.url, waits: ALERT });
    const table = await api.create({ bots: ['blue'] });
    wire.loseCommit = true;
    const move = { idempotencyKey: 'k' };
    await expect(table.punch('ann', move)).rejects.toMatchObject({ code: 'OUTCOME_UNKNOWN' });
    await table.reaches(2);
    const retry = await table.punch('ann', move);
    expect([retry.refusal, retry.events[0].type, retry.game.version]).toEqual([null, 'acted', 2]);
  });
});
