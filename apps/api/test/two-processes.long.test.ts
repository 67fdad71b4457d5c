import { codeOf, until, upTo } from './support/client.js';
import { onBothDatabases, query } from './support/databases.js';
import { serveApart } from './support/servers.js';
import { ALERT } from './support/time.js';

onBothDatabases((newDatabase) => {
  let database, one, two;
  beforeAll(async () => {
    database = await newDatabase();
    // Together, so that both find the database empty.
    [one, two] = await Promise.all(upTo(2).map(() => serveApart({ database, waits: ALERT })));
  });

  it('migrates once', async () => {
    expect(await query(database, 'select version from turnwright_schema')).toHaveLength(1);
  });

  it.each([
    ['VERSION_CONFLICT', true],
    ['NOT_YOUR_TURN', false],
  ])('lets exactly one of two racing moves win, and tells the other %s', async (code, pinned) => {
    const table = await one.create({ encounter: 'endless' });
    for (const version of upTo(19, 0)) {
      const input = pinned ? { expectedVersion: version } : {};
      const race = [one, two].map((at) => table.on(at).punch(version % 2 ? 'bob' : 'ann', input));
      const answers = await Promise.all(race);
      expect(answers.map(({ refusal }) => refusal?.code).sort()).toEqual([code, undefined]);
      expect(answers.map(({ game }) => game.version)).toEqual([version + 1, version + 1]);
    }
  });

  it('strikes once for a retry that reaches both', async () => {
    const table = await one.create({ encounter: 'endless' });
    for (const i of upTo(10)) {
      const send = (at) => table.on(at).punch(i % 2 ? 'ann' : 'bob', { idempotencyKey: `k${i}` });
      const [first, second] = await Promise.all([one, two].map(send));
      expect([first, first.game.version]).toEqual([second, i]);
    }
  });

  it('never answers from a stale memory', async () => {
    const table = await one.create({ versus: true });
    const claim = async (seat) =>
      (await table.on(two).do('claimSeat', { invite: table.seats[seat].invite })).token;
    const [red, blue] = [await claim(0), await claim(1)];
    expect((await table.punch('ann', {}, red)).refusal).toBeNull();
    await table.on(two).punch('bob', {}, blue);
    expect((await table.punch('ann', {}, red)).game.version).toBe(3);
    await table.on(two).do('deleteGame');
    expect((await table.punch('bob', {}, blue)).refusal.code).toBe('UNKNOWN_GAME');
  });

  it("shows in a command's answer a seat that was claimed on either", async () => {
    for (const at of [one, two]) {
      const table = await one.create({ versus: true });
      const { token } = await table.do('claimSeat', { invite: table.seats[0].invite });
      await table.read();
      await table.on(at).do('claimSeat', { invite: table.seats[1].invite });
      const input = `{ gameId: "${table.id}", actor: "ann", action: "wait" }`;
      const { act } = await one.ask(
        `mutation { act(input: ${input}) { game { version seats { claimed } } } }`,
        {},
        token,
      );
      expect(act.game).toEqual({ version: 1, seats: [{ claimed: true }, { claimed: true }] });
    }
  });

  it('shows a subscriber on one the moves made on either, and the deletion', async () => {
    const table = await one.create({ encounter: 'endless' });
    const seen = two.watch(table.id);
    await until(() => seen.events.length > 0);
    for (const at of [one, two, two, one, one]) await table.on(at).punch((await table.read()).turn);
    const { lastSequence } = await table.read();
    await until(() => seen.events.length >= lastSequence);
    expect(seen.events.map(({ sequence }) => sequence)).toEqual(upTo(lastSequence));
    await table.do('deleteGame');
    expect(await until(() => codeOf(seen))).toBe('GAME_DELETED');
  });

  it('has a bot reply although the process that took the move has died', async () => {
    const table = await one.create({ encounter: 'endless', bots: ['blue'] });
    // A row in the reply's place makes every try to store it fail, until the first process is dead.
    const row = `'${table.id}', 2, 0, null, null, 0, 'obstacle'`;
    await query(database, `insert into turnwright_entries values (${row})`);
    await table.punch();
    await one.kill();
    expect((await table.on(two).read()).version).toBe(1);
    await query(database, `delete from turnwright_entries where body = 'obstacle'`);
    expect(await table.on(two).reaches(2)).toMatchObject({ version: 2, turn: 'ann' });
  });
});
