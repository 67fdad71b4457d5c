// Storage, with a server in a process of its own or with threads.
import { execFileSync, spawnSync } from 'node:child_process';
import { until, upTo } from './support/client.js';
import { newSqlite, onBothDatabases, query } from './support/databases.js';
import { serve, serveApart } from './support/servers.js';

onBothDatabases((newDatabase) => {
  it('plays on, bots and threads too, under stored rules that a new file could not have', async () => {
    const database = await newDatabase();
    const first = await serve({ database });
    const giants = (prefix) => upTo(60).map((i) => ({ id: `${prefix}${i}`, class: 'giant' }));
    const teams = ['red', 'blue'].map((team) => ({ team, members: giants(team) }));
    const small = await first.create({ bots: ['blue'] });
    const large = await first.create({ ruleset: 'brawl', teams, bots: ['blue'] });
    await first.stop();
    await query(
      database,
      `update turnwright_rules set definition = replace(definition, '1d6 / user.nerve', '3-7 + 8')`,
    );
    const api = await serve({ database, rulesets: new Map() });
    await small.on(api).punch();
    expect((await small.on(api).reaches(2)).characters.map(({ health }) => health)).toEqual([
      26, 26,
    ]);
    let game;
    while ((game = await large.on(api).read()).turn.startsWith('red'))
      await large.on(api).do('act', { actor: game.turn, action: 'wait' });
    expect((await large.on(api).reaches(61)).fault).toBeNull();
  });

  it('answers all that it has taken before it stops for SIGTERM', async () => {
    const database = await newDatabase();
    const server = await serveApart({ database });
    const table = await server.create({ ruleset: 'heroes' });
    await table.do('addCharacter', { class: 'mage', name: 'Ada' });
    const input = `{ gameId: "${table.id}", character: "Ada" }`;
    const levels = `mutation { ${upTo(50).map((i) => `m${i}: levelUp(input: ${input}) { game { version } }`)} }`;
    const answers = [
      server.send(levels, {}, table.owner),
      server.connect(table.owner).send(levels),
    ];
    // Over 50 versions, so both requests have begun.
    await table.reaches(52);
    expect(await server.kill('SIGTERM')).toBe(0);
    for (const answer of await Promise.all(answers)) expect(answer.data.m50.game).not.toBeNull();
    expect((await table.on(await serve({ database })).read()).version).toBe(101);
  });
});

describe('a SQLite file', () => {
  const canLimitFiles = process.env.CI || !spawnSync('prlimit', ['--version']).error;
  (canLimitFiles ? it : it.skip)(
    'gives no false answer when it cannot grow, and recovers',
    async () => {
      const server = await serveApart({ database: await newSqlite() });
      const limit = (size) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${size}:`]);
      const table = await server.create();
      limit(1);
      const move = { idempotencyKey: 'k' };
      await expect(table.punch('ann', move)).rejects.toMatchObject({ code: 'OUTCOME_UNKNOWN' });
      expect([await server.health(), (await table.read()).version]).toEqual([503, 0]);
      limit('unlimited');
      expect(await server.health()).toBe(200);
      expect((await table.punch('ann', move)).game.version).toBe(1);
      await until(() => server.logs.join('').includes('the database works again'));
    },
  );

  (canLimitFiles ? it : it.skip)('says so if it stops with moves still in its log', async () => {
    const database = await newSqlite();
    const server = await serveApart({ database });
    const table = await server.create();
    await table.punch();
    execFileSync('prlimit', [`--pid=${server.pid}`, '--fsize=1:']);
    await server.kill('SIGTERM');
    await until(() => server.logs.join('').includes(`still in ${database}-wal`));
    expect((await table.on(await serve({ database })).read()).version).toBe(1);
  });
});
