import { Table, until } from './support/client.js';
import { onBothDatabases, query } from './support/databases.js';
import { brawl, serve, serveApart, trek } from './support/servers.js';

const HOUR = { encounter: 'endless', turnSeconds: 3600 };
const ERRAND = { ruleset: 'trek', encounter: 'errand' };
const clockOf = async (table: Table) =>
  (await table.read('clock { team deadline secondsLeft }')).clock;

const timeoutsIn = async (table: Table) =>
  (await table.read('events { data }')).events
    .map(({ data }) => data)
    .filter(({ type }) => type === 'timedOut');

onBothDatabases((newDatabase) => {
  let api, database;
  beforeAll(async () => {
    database = await newDatabase();
    api = await serve({ database, rulesets: new Map(Object.entries({ brawl, trek })) });
  });

  const expire = ({ id }: Table) =>
    query(
      database,
      `update turnwright_games set deadline = '2000-01-01T00:00:00.000Z' where id = '${id}' returning id`,
    );

  async function runOut(table: Table) {
    const { version } = await table.read();
    await expire(table);
    return table.reaches(version + 1);
  }

  it('starts once every seat is claimed', async () => {
    const table = await api.create({ ...HOUR, versus: true });
    await table.do('claimSeat', { invite: table.seats[0].invite });
    expect(await clockOf(table)).toEqual({ team: null, deadline: null, secondsLeft: null });
    await table.do('claimSeat', { invite: table.seats[1].invite });
    const { team, secondsLeft } = await clockOf(table);
    expect([team, secondsLeft > 3400 && secondsLeft <= 3600]).toEqual(['red', true]);
  });

  it('moves for whoever is late, and concedes the third time in a row', async () => {
    const table = await api.create(HOUR);
    const lateOnce = async () => {
      const game = await runOut(table);
      if (!game.outcome) await table.punch('bob');
      return game;
    };
    expect((await lateOnce()).turn).toBe('bob');
    await lateOnce();
    expect((await table.read('seats { timeouts }')).seats).toEqual([
      { timeouts: 2 },
      { timeouts: 0 },
    ]);
    await table.punch('ann');
    await table.punch('bob');
    await lateOnce();
    expect((await lateOnce()).outcome).toBeNull();
    expect((await lateOnce()).outcome).toEqual({ winner: 'blue' });
    expect((await timeoutsIn(table)).map(({ timeouts }) => timeouts)).toEqual([1, 2, 1, 2, 3]);
    expect((await clockOf(table)).deadline).toBeNull();
  });

  it('counts from nothing when a party that was late tries again', async () => {
    const table = await api.create({ ...ERRAND, turnSeconds: 3600 });
    await table.do('proceed');
    await runOut(table);
    await table.do('concede', { team: 'party' });
    const timeouts = async () => (await table.read('seats { timeouts }')).seats;
    expect(await timeouts()).toContainEqual({ timeouts: 1 });
    await table.do('retry');
    expect(await timeouts()).toEqual([{ timeouts: 0 }, { timeouts: 0 }]);
  });

  it('holds across a restart, and fires once between two servers', async () => {
    const table = await api.create(HOUR);
    const { deadline } = await clockOf(table);
    await api.stop();
    api = await serve({ database });
    await serveApart({ database });
    expect((await clockOf(table.on(api))).deadline).toBe(deadline);
    await runOut(table.on(api));
    // A whole sweep later, so that both have had their chance.
    await runOut(await api.create(HOUR));
    expect(await timeoutsIn(table.on(api))).toEqual([
      { type: 'timedOut', team: 'red', timeouts: 1 },
    ]);
  });
});

it('runs by itself, and takes an absent party down the road until it gives up', async () => {
  const api = await serve({ rulesets: new Map([['trek', trek]]) });
  const table = await api.create({ ...ERRAND, bots: ['enemies'], turnSeconds: 1 });
  await until(async () => (await table.read('campaign { stage }')).campaign.stage === 'lost');
  expect(await timeoutsIn(table)).toHaveLength(3);
});

it.each([
  [{ ruleset: 'brawl', turnSeconds: 0 }, 'INVALID_ARGUMENT'],
  [{ ruleset: 'heroes', turnSeconds: 60 }, 'NO_TURNS'],
])('refuses %j', async (input, code) => {
  expect((await (await serve()).mutate('createGame', input)).refusal.code).toBe(code);
});
