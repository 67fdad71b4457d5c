import { LIMITS } from '../src/limits.js';
import { codeOf, Table, until, upTo } from './support/client.js';
import { onBothDatabases, query } from './support/databases.js';
import { serve } from './support/servers.js';
import { pass, stopTheDate } from './support/time.js';

stopTheDate();

const LIST = `query ($tag: String, $ended: Boolean, $after: String) {
  games(tag: $tag, ended: $ended, after: $after, first: 2) {
    nodes { id } pageInfo { hasNextPage endCursor } refusal { code } } }`;

async function create(api, tags = []) {
  const input = { ruleset: 'brawl', encounter: 'short', tags };
  const { game, ownerToken } = await api.mutate('createGame', input, 'key');
  // Games of one millisecond have no order.
  pass(1);
  return new Table(api, game.id, ownerToken);
}

async function listAll(api, filter = {}, after = null) {
  const { nodes, pageInfo } = (await api.ask(LIST, { ...filter, after }, 'key')).games;
  const rest = pageInfo.hasNextPage ? await listAll(api, filter, pageInfo.endCursor) : [];
  return [...nodes.map(({ id }) => id), ...rest];
}

onBothDatabases((newDatabase) => {
  it('lists games by tag and by whether they have ended, newest first, and deletes them', async () => {
    const api = await serve({ database: await newDatabase(), apiKey: 'key' });
    const odd = "🐉 '%\0";
    const tables = [];
    for (const tags of [['a'], ['a', odd], [], ['a', 'a'], ['b']])
      tables.push(await create(api, tags));
    const ids = (...places) => places.map((i) => tables[i].id);
    await tables[1].do('concede', { team: 'red' });
    expect(await listAll(api)).toEqual(ids(4, 3, 2, 1, 0));
    expect(await listAll(api, { tag: 'a' })).toEqual(ids(3, 1, 0));
    expect(await listAll(api, { tag: odd })).toEqual(ids(1));
    expect(await listAll(api, { tag: 'a', ended: false })).toEqual(ids(3, 0));
    expect(await listAll(api, { ended: true })).toEqual(ids(1));
    const { createdAt, updatedAt, tags } = await tables[1].read('createdAt updatedAt tags');
    expect([updatedAt > createdAt, tags]).toEqual([true, ['a', odd]]);

    await tables[1].do('undo');
    expect(await listAll(api, { ended: true })).toEqual([]);
    expect((await tables[3].do('deleteGame', {}, 'key')).refusal).toBeNull();
    expect(await listAll(api, { tag: 'a' })).toEqual(ids(1, 0));
  });

  it('deletes games left alone only if told to, and old receipts of deletions always', async () => {
    const options = { database: await newDatabase(), apiKey: 'key' };
    const run = (text) => query(options.database, `${text} returning *`);
    const receipts = () => query(options.database, 'select * from turnwright_deletions');
    const first = await serve(options);
    const tables = [];
    while (tables.length < 4) tables.push(await create(first));
    const [idle, played, ...deleted] = tables;
    const longAgo = `'2000-01-01T00:00:00.000Z'`;
    await deleted[0].do('deleteGame', { idempotencyKey: 'k' });
    await run(`update turnwright_deletions set deleted_at = ${longAgo}`);
    await deleted[1].do('deleteGame', { idempotencyKey: 'k' });
    await run(`update turnwright_games set created_at = ${longAgo}, updated_at = ${longAgo}`);
    await played.punch();
    await first.stop();

    const keeping = await serve(options);
    await until(async () => (await receipts()).length === 1);
    expect((await listAll(keeping)).sort()).toEqual([idle.id, played.id].sort());
    await keeping.stop();
    const pruning = await serve({ ...options, keepDays: 30 });
    await until(() => pruning.logs.join('').includes('left alone'));
    expect(await listAll(pruning)).toEqual([played.id]);
  });
});

it('lists nothing without the API key, and nothing on a server that has none', async () => {
  const [locked, open] = [await serve({ apiKey: 'key' }), await serve()];
  const { owner } = await create(locked);
  await create(open);
  for (const [api, token] of [
    [locked, ''],
    [locked, owner],
    [open, ''],
    [open, 'key'],
  ] as const) {
    const { games } = await api.ask(LIST, {}, token);
    expect(games).toMatchObject({ nodes: [], refusal: { code: 'API_KEY_REQUIRED' } });
  }
  expect(codeOf(await locked.send(LIST, { after: 'yesterday' }, 'key'))).toBe('BAD_USER_INPUT');
  for (const tags of [upTo(LIMITS.tags + 1).map(String), ['x'.repeat(LIMITS.textLength + 1)]]) {
    const { refusal } = await open.mutate('createGame', { ruleset: 'brawl', tags });
    expect(refusal.code).toBe('INVALID_ARGUMENT');
  }
});

it('reports to Prometheus, behind the API key when there is one', async () => {
  const [locked, open] = [await serve({ apiKey: 'key' }), await serve()];
  const scrape = ({ url }, token = '') =>
    fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const table = await create(locked);
  await table.punch();
  await table.punch();
  const seen = locked.watch(table.id);
  await until(() => seen.events.length > 0);
  expect([(await scrape(locked)).status, (await scrape(open)).status]).toEqual([401, 200]);
  const response = await scrape(locked, 'key');
  expect(response.headers.get('content-type')).toContain('version=0.0.4');
  expect((await response.text()).split('\n')).toEqual(
    expect.arrayContaining([
      'turnwright_games_created_total 1',
      'turnwright_command_seconds_count{type="act",result="accepted"} 1',
      'turnwright_command_seconds_count{type="act",result="refused"} 1',
      'turnwright_sockets 1',
      'turnwright_subscriptions 1',
    ]),
  );
});

describe('a program with the API key', () => {
  const QUEST = { ruleset: 'quest', encounter: 'quest', bots: ['enemies'] };
  let api;
  beforeAll(async () => (api = await serve({ apiKey: 'key' })));

  it('can afford a full page of campaigns, each with its stage', async () => {
    await Promise.all(upTo(100).map(() => api.mutate('createGame', QUEST, 'key')));
    const query = '{ games(first: 100) { nodes { id campaign { stage party { name level } } } } }';
    expect((await api.ask(query, {}, 'key')).games.nodes).toHaveLength(100);
  });

  it('is told that a move needs a token of the game', async () => {
    const { game } = await api.mutate('createGame', QUEST, 'key');
    const { refusal } = await api.mutate('choose', { gameId: game.id, option: 0 }, 'key');
    expect(refusal.message).toMatch(/^the API key plays no game, so send one of this game's/);
  });
});
