import { statSync } from 'node:fs';
import { Client, until, upTo } from './support/client.js';
import { onBothDatabases, query } from './support/databases.js';
import { serve } from './support/servers.js';
import { HOUR_MS, pass, stopTheDate } from './support/time.js';

stopTheDate();

const DUEL = { ruleset: 'brawl', encounter: 'short' };

/** A visitor, as the proxy in front names it. */
class Visitor extends Client {
  constructor(
    { url }: Client,
    readonly address: string,
  ) {
    super(url);
  }

  post(body: unknown, headers = {}) {
    return super.post(body, { 'x-forwarded-for': this.address, ...headers });
  }
}

const refusalOf = async (client, token?) =>
  (await client.mutate('createGame', DUEL, token)).refusal;

/** How many of these games, all asked for at once, are made. */
const made = async (client, count) =>
  (await Promise.all(upTo(count).map(() => refusalOf(client)))).filter((no) => !no).length;

async function fill(table) {
  const script = `hero mage|Ada\n${'status Ada\n'.repeat(500)}`;
  for (let version = 0; ; version++) {
    const { refusal } = await table.do('applyScript', { script });
    if (refusal) return { version, refusal };
  }
}

onBothDatabases((newDatabase) => {
  it('gives one address a share, which deleting a game or thirty days free again', async () => {
    const database = await newDatabase();
    const api = await serve({ database, guestStorage: 10, trustedProxies: 1 });
    const [greedy, other] = ['192.0.2.1', '192.0.2.2'].map((address) => new Visitor(api, address));
    const first = await greedy.create();
    expect(await made(greedy, 30)).toBe(7);
    expect(await refusalOf(greedy)).toEqual({
      code: 'STORAGE_FULL',
      message: expect.stringContaining('from one address'),
    });
    expect((await first.punch()).refusal).toBeNull();
    expect(await refusalOf(other)).toBeNull();
    await first.do('deleteGame');
    expect(await made(greedy, 3)).toBe(1);
    pass(31 * 24 * HOUR_MS);
    expect(await made(greedy, 30)).toBe(8);
    const stored = JSON.stringify(await query(database, 'select * from turnwright_games'));
    expect(stored).not.toContain('192.0.2');
  });

  it('refuses new games when the room is nearly full, and friends play on', async () => {
    const database = await newDatabase();
    const api = await serve({ database, guestStorage: 1 });
    const table = await api.create({ versus: true });
    expect(await made(api, 30)).toBe(15);
    const claim = async ({ invite }) => (await table.do('claimSeat', { invite })).token;
    const [red] = [await claim(table.seats[0]), await claim(table.seats[1])];
    expect((await table.punch('ann', {}, red)).refusal).toBeNull();
    await table.do('concede', {}, red);
    const rematch = `mutation { rematch(input: { gameId: "${table.id}" }) { refusal { code } } }`;
    expect((await api.ask(rematch, {}, red)).rematch.refusal.code).toBe('STORAGE_FULL');
    expect(api.logs.filter((line) => line.includes('--guest-storage'))).toHaveLength(1);

    expect((await refusalOf(await serve({ database, guestStorage: 1 }))).code).toBe('STORAGE_FULL');
    const keyed = await serve({ database, guestStorage: 1, apiKey: 'key' });
    expect(await refusalOf(keyed, 'key')).toBeNull();
    const { games } = await keyed.ask('{ games { nodes { id } } }', {}, 'key');
    expect(games.nodes).toHaveLength(17);
  });

  it('holds a game between bots at the limit, and lets it go on once there is room', async () => {
    const database = await newDatabase();
    const api = await serve({ database, guestStorage: 0.5 });
    const table = await api.create({ encounter: 'endless', bots: ['red', 'blue'] });
    await until(() => api.logs.join('').includes('--guest-storage'));
    const { version, fault } = await table.read();
    const [{ blocks }] = await query(database, 'select blocks from turnwright_blocks');
    expect([blocks, fault]).toEqual([8, null]);
    await api.stop();
    const roomy = await serve({ database, guestStorage: 1 });
    expect((await table.on(roomy).reaches(version + 1)).fault).toBeNull();
    await roomy.stop();
  });
});

it.each([
  ['a new game', 'usage'],
  ['a game that was stored without being counted', 'null'],
])('stops %s from growing past the room, and keeps it', async (_what, usage) => {
  const api = await serve({ guestStorage: 3 });
  const { database } = api.server;
  const { size: empty } = statSync(database);
  const table = await api.create({ ruleset: 'heroes' });
  await query(database, `update turnwright_games set usage = ${usage} returning id`);
  await table.read();
  const { version, refusal } = await fill(table);
  expect([refusal.code, (await table.read()).version]).toEqual(['STORAGE_FULL', version]);
  await api.stop();
  const grown = statSync(database).size - empty;
  expect(grown).toBeGreaterThan(2_000_000);
  expect(grown).toBeLessThan(3_300_000);
});

it('has a room of 1,000 MB unless told otherwise', async () => {
  const api = await serve();
  await api.create();
  await query(api.server.database, 'update turnwright_blocks set blocks = 15999 returning blocks');
  expect(await made(api, 3)).toBe(1);
});

it('keeps only the latest receipts of deletions', async () => {
  const first = await serve();
  const { database } = first.server;
  await first.stop();
  await query(
    database,
    `with recursive n (i) as (select 1 union all select i + 1 from n where i < 100010)
      insert into turnwright_deletions select i, printf('9999-%06d', i) from n`,
  );
  await (await serve({ database })).stop();
  const kept = 'select count(*) as kept, min(deleted_at) as first from turnwright_deletions';
  expect(await query(database, kept)).toEqual([{ kept: 100_000, first: '9999-000011' }]);
});
