import { Table, until, upTo } from './support/client.js';
import {
  describePostgres,
  expire,
  newPostgres,
  onBothDatabases,
  query,
} from './support/databases.js';
import { brawl, serve as serveWith, trek } from './support/servers.js';
import { ALERT, HOUR_MS, pass, stopTheDate } from './support/time.js';
import { wireTo } from './support/wire.js';

stopTheDate();

const serve = (options = {}) => serveWith({ ...options, waits: ALERT });

const HOUR = { encounter: 'endless', turnSeconds: 3600 };
const ERRAND = { ruleset: 'trek', encounter: 'errand' };
const clockOf = async (table: Table) =>
  (await table.read('clock { team deadline secondsLeft }')).clock;

const timeoutsIn = async (table: Table) =>
  (await table.read('events { data }')).events
    .map(({ data }) => data)
    .filter(({ type }) => type === 'timedOut');

const untilTicked = (database: string) =>
  until(async () => {
    const [{ ticked_at }] = await query(database, 'select * from turnwright_clock');
    return ticked_at === new Date().toISOString();
  });

/** Lets seconds pass, with a server there to see each. */
async function passWatched(database: string, seconds: number) {
  for (let i = 0; i < seconds; i++) {
    pass(1000);
    await untilTicked(database);
  }
}

onBothDatabases((newDatabase) => {
  let api, database;
  beforeAll(async () => {
    database = await newDatabase();
    api = await serve({ database, rulesets: new Map(Object.entries({ brawl, trek })) });
  });

  async function runOut(table: Table) {
    const { version } = await table.read();
    await expire(database, table);
    return table.reaches(version + 1);
  }

  it('starts once every seat is claimed', async () => {
    const table = await api.create({ ...HOUR, versus: true });
    await table.do('claimSeat', { invite: table.seats[0].invite });
    expect(await clockOf(table)).toEqual({ team: null, deadline: null, secondsLeft: null });
    await table.do('claimSeat', { invite: table.seats[1].invite });
    const { team, secondsLeft } = await clockOf(table);
    expect([team, secondsLeft]).toEqual(['red', 3600]);
  });

  it('moves for whoever is late, and concedes the third round in a row', async () => {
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

  it('counts a round once, however many of a team are late in it', async () => {
    const red = ['ann', 'amy', 'ada'].map((id) => ({ id, class: 'giant' }));
    const table = await api.create({ ...HOUR, teams: [{ team: 'red', members: red }] });
    const warned = [];
    for (let game = await table.read(); !game.outcome; game = await table.read()) {
      if (game.turn === 'bob') await table.punch('bob');
      else {
        warned.push((await table.read('clock { isLastChance }')).clock.isLastChance);
        await runOut(table);
      }
    }
    expect((await timeoutsIn(table)).map(({ timeouts }) => timeouts)).toEqual([
      1, 1, 1, 2, 2, 2, 3,
    ]);
    expect(warned).toEqual([...Array(6).fill(false), true]);
    expect(await table.read('round forfeit { team timedOut }')).toEqual({
      round: 3,
      forfeit: { team: 'red', timedOut: true },
    });
  });

  it("starts a turn's time once its player can have seen all that has happened", async () => {
    const blue = upTo(12).map((i) => ({ id: `b${i}`, class: 'giant' }));
    const teams = [{ team: 'blue', members: blue }];
    const table = await api.create({ ...HOUR, teams, bots: ['blue'] });
    expect((await clockOf(table)).secondsLeft).toBe(3600);
    // Thirteen blows of two events each, over several commits. Skipping them saves nothing up.
    for (const round of [1, 2]) {
      await table.punch('ann', { target: 'b1' });
      await table.reaches(13 * round);
      expect((await clockOf(table)).secondsLeft).toBeCloseTo(3600 + 26 * 0.6);
    }
  });

  it('allows for what the other side did while one watched, less the time since', async () => {
    const table = await api.create(HOUR);
    await table.punch('ann');
    expect((await clockOf(table)).secondsLeft).toBeCloseTo(3601.2);
    pass(1000);
    await table.punch('bob');
    expect((await clockOf(table)).secondsLeft).toBeCloseTo(3601.4);
  });

  it('takes an absent party down the road until it gives up', async () => {
    const table = await api.create({ ...ERRAND, turnSeconds: 3600 });
    for (let game = await table.read(); !game.outcome; game = await table.read()) {
      if (game.turn === 'rat') await table.do('act', { actor: 'rat', action: 'wait' });
      else await runOut(table);
    }
    expect((await timeoutsIn(table)).map(({ timeouts }) => timeouts)).toEqual([1, 2, 3]);
    expect(await table.read('campaign { stage } forfeit { team timedOut }')).toEqual({
      campaign: { stage: 'lost' },
      forfeit: { team: 'heroes', timedOut: true },
    });
  });

  it('fires once between two servers', async () => {
    const table = await api.create(HOUR);
    const other = await serve({ database });
    await runOut(table);
    // A whole sweep later, so that both have had their chance.
    await runOut(await api.create(HOUR));
    await other.stop();
    expect(await timeoutsIn(table)).toEqual([{ type: 'timedOut', team: 'red', timeouts: 1 }]);
  });

  it('counts the time in which a server is there, and none in which all are down', async () => {
    const own = await newDatabase();
    const first = await serve({ database: own });
    const table = await first.create({ ...HOUR, turnSeconds: 3 });
    await passWatched(own, 2);
    expect((await clockOf(table)).secondsLeft).toBe(1);
    await first.stop();
    pass(48 * HOUR_MS);
    const servers = [await serve({ database: own }), await serve({ database: own })];
    // What it had left, and five seconds to connect again.
    for (const at of servers) expect((await clockOf(table.on(at))).secondsLeft).toBe(6);
    await passWatched(own, 5);
    expect(await timeoutsIn(table.on(servers[0]))).toEqual([]);
    await passWatched(own, 1);
    expect((await table.on(servers[0]).reaches(1)).turn).toBe('bob');
  });
});

describePostgres('while the database is away', () => {
  it('charges nobody', async () => {
    const database = await newPostgres();
    const wire = await wireTo(database);
    const table = await (await serve({ database: wire.url })).create(HOUR);
    await passWatched(database, 1);
    wire.cut();
    pass(2 * HOUR_MS);
    wire.down = false;
    await untilTicked(database);
    expect([(await clockOf(table)).secondsLeft, await timeoutsIn(table)]).toEqual([3604, []]);
  });
});

it.each([
  [{ ruleset: 'brawl', turnSeconds: 0 }, 'INVALID_ARGUMENT'],
  [{ ruleset: 'heroes', turnSeconds: 60 }, 'NO_TURNS'],
])('refuses %j', async (input, code) => {
  expect((await (await serve()).mutate('createGame', input)).refusal.code).toBe(code);
});
