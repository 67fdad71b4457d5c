import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges } from 'graphql';
import { Table, until } from './support/client.js';
import { describePostgres, expire, newPostgres, newSqlite, query } from './support/databases.js';
import { serve } from './support/servers.js';
import { ALERT, stopTheDate } from './support/time.js';

stopTheDate();

const FIXTURES = join(__dirname, 'fixtures');
const current = readFileSync(join(__dirname, '../schema.graphql'), 'utf8');

/** Each has its upgrade step in CHANGELOG.md. */
const DELIBERATE_BREAKS = 'class name id level stats gear style pools'
  .split(' ')
  .map((field) => `PartyMember.${field} was removed.`);

// scripts/write-fixtures.js adds a release. What one has written is never changed.
describe.each(readdirSync(FIXTURES))('release %s', (release) => {
  const read = (file) => readFileSync(join(FIXTURES, release, file), 'utf8');
  const recorded = JSON.parse(read('games.json'));
  const breaks = (schema) =>
    findBreakingChanges(buildSchema(read('schema.graphql')), buildSchema(schema)).filter(
      ({ description }) => !DELIBERATE_BREAKS.includes(description),
    );

  it('has a schema that the current one does not break', () => {
    expect(breaks(current)).toEqual([]);
    const broken = current.replace('lastSequence: Int!', 'lastEvent: Int!');
    expect(breaks(broken)).toMatchObject([{ type: 'FIELD_REMOVED' }]);
  });

  /** Its party was late once, and the years since then were an outage. */
  async function runOutAgain(database: string, table: Table, next: object) {
    const { secondsLeft } = (await table.read('clock { secondsLeft }')).clock;
    expect(Math.floor(secondsLeft / 60)).toBe(60);
    await expire(database, table);
    const timeouts = async () => (await table.read('seats { timeouts }')).seats[0].timeouts;
    await until(
      async () => (await timeouts()) > 1 && (await table.read('clock { team }')).clock.team,
    );
    const { events } = await table.read('events { data }');
    const late = events.filter(({ data }) => data.type === 'timedOut');
    expect(late.map(({ data }) => data.timeouts)).toEqual([1, 2]);
    expect([(await table.do('act', next)).refusal, await timeouts()]).toEqual([null, 0]);
  }

  async function playOn(database, games) {
    const api = await serve({ database, rulesets: new Map(), apiKey: 'key', waits: ALERT });
    const listed = await api.ask(
      '{ games(ended: false) { nodes { id createdAt tags clock { turnSeconds } } } }',
      {},
      'key',
    );
    expect(listed.games.nodes).toEqual(
      games.toReversed().map(({ gameId, wish: { tags = [], turnSeconds } }) => ({
        id: gameId,
        createdAt: expect.stringMatching(/^20.*Z$/),
        tags,
        clock: turnSeconds ? { turnSeconds } : null,
      })),
    );
    for (const { wish, gameId, token, sent, next, read: before } of games) {
      const table = new Table(api, gameId, token);
      for (const tag of wish.tags ?? []) {
        const found = await api.ask(`{ games(tag: "${tag}") { nodes { id } } }`, {}, 'key');
        expect(found.games.nodes).toEqual([{ id: gameId }]);
      }
      if (wish.turnSeconds) {
        await runOutAgain(database, table, next);
        continue;
      }
      expect(await table.read(recorded.fields)).toMatchObject(before);
      expect((await table.read('events { text }')).events).toHaveLength(before.lastSequence);
      expect((await api.mutate('createGame', wish, 'key')).game.id).toBe(gameId);
      const repeat = await table.do(...sent);
      expect(repeat).toMatchObject({ refusal: null, game: { version: before.version } });
      const moved = await table.do('act', next);
      expect(moved).toMatchObject({ refusal: null, game: { version: before.version + 1 } });
      // The second undo reaches a checkpoint that the release itself wrote.
      if (before.versus) continue;
      await table.do('undo');
      expect(await table.do('undo')).toMatchObject({ refusal: null, game: { undoDepth: 0 } });
    }
  }

  it('has a SQLite file that opens, and plays on', async () => {
    const database = await newSqlite();
    copyFileSync(join(FIXTURES, release, 'games.sqlite'), database);
    await playOn(database, recorded.sqlite);
  });

  it('has its ended games found as such', async () => {
    const database = await newSqlite();
    copyFileSync(join(FIXTURES, release, 'games.sqlite'), database);
    const { gameId } = recorded.sqlite.find(({ wish }) => wish.versus);
    const [{ version }] = await query(database, 'select version from turnwright_schema');
    const end = `state = json_set(state, '$.outcome', json('{"winner":"red"}'), '$.current', -1)${version > 1 ? ', ended = 1' : ''}`;
    await query(database, `update turnwright_games set ${end} where id = '${gameId}' returning id`);
    const api = await serve({ database, apiKey: 'key' });
    const { games } = await api.ask('{ games(ended: true) { nodes { id } } }', {}, 'key');
    expect(games.nodes).toEqual([{ id: gameId }]);
  });

  describePostgres('on PostgreSQL', () => {
    it('has a dump that restores, and plays on', async () => {
      const database = await newPostgres();
      const psql = join(process.env.TEST_POSTGRES_BIN, 'psql');
      execFileSync(psql, ['--set=ON_ERROR_STOP=1', database], { input: read('games.sql') });
      await playOn(database, recorded.postgres);
    });
  });
});
