import { randomUUID } from 'node:crypto';
import { onBothDatabases } from './support/databases.js';
import { serve } from './support/servers.js';

onBothDatabases((newDatabase) => {
  let api, database;
  beforeAll(async () => (api = await serve({ database: (database = await newDatabase()) })));

  async function restart() {
    await api.stop();
    api = await serve({ database });
  }

  it('repeats the first events with the current game, before any version check', async () => {
    const table = await api.create();
    const move = { idempotencyKey: 'k', expectedVersion: 0 };
    const first = await table.punch('ann', move);
    const { game } = await table.punch('bob');
    expect(await table.punch('ann', move)).toEqual({ ...first, game });
    await restart();
    expect(await table.on(api).punch('ann', move)).toEqual({ ...first, game });
  });

  it('strikes once however many copies arrive together', async () => {
    const table = await api.create({ ruleset: 'heroes' });
    const script = { script: 'hero mage|Ada\nstatus Bo', idempotencyKey: 'k' };
    const answers = await Promise.all([1, 2, 3, 4].map(() => table.do('applyScript', script)));
    expect(answers[0]).toMatchObject({ game: { version: 1 }, errors: [{ line: 2 }] });
    for (const answer of answers) expect(answer).toEqual(answers[0]);
  });

  it('refuses other input, but not the same input in another order', async () => {
    const table = await api.create({ ruleset: 'heroes' });
    const add = (stats) => table.do('addCharacter', { class: 'mage', stats, idempotencyKey: 'k' });
    const first = await add({ strength: 1, agility: 2 });
    expect(await add({ agility: 2, strength: 1 })).toEqual(first);
    expect((await add({ strength: 2, agility: 1 })).refusal.code).toBe('IDEMPOTENCY_KEY_REUSED');
  });

  it('ties a key to one game and token, and uses it up only by accepting a command', async () => {
    const key = { idempotencyKey: 'k' };
    for (const table of [await api.create(), await api.create()]) {
      expect((await table.punch('bob', key)).refusal.code).toBe('NOT_YOUR_TURN');
      expect((await table.punch('ann', key)).game.version).toBe(1);
      expect((await table.punch('bob', key, table.seats[1].token)).game.version).toBe(2);
    }
  });

  it('undoes once and deletes once', async () => {
    const table = await api.create();
    await table.punch('ann');
    await table.punch('bob');
    const undone = await table.do('undo', { idempotencyKey: 'u' });
    expect(await table.do('undo', { idempotencyKey: 'u' })).toEqual(undone);
    const remove = async (key) => (await table.do('deleteGame', { idempotencyKey: key })).refusal;
    expect([await remove('d'), await remove('d')]).toEqual([null, null]);
    expect((await remove('e')).code).toBe('UNKNOWN_GAME');
  });

  it('gives the same game and tokens again for createGame and claimSeat', async () => {
    const wish = { ruleset: 'brawl', encounter: 'short', versus: true };
    const create = (input = {}) => api.mutate('createGame', { ...wish, idempotencyKey, ...input });
    const idempotencyKey = randomUUID();
    const [created, twin] = await Promise.all([create(), create()]);
    expect(twin).toEqual(created);
    const claim = (seat, key) => {
      const { invite } = created.seats[seat];
      return api.mutate('claimSeat', { gameId: created.game.id, invite, idempotencyKey: key });
    };
    const guestKey = randomUUID();
    const claimed = await claim(0, guestKey);
    expect(claimed).toMatchObject({ team: 'red', game: { access: { role: 'SEAT' } } });

    await restart();
    // The claim has added its event since.
    const game = { ...created.game, lastSequence: created.game.lastSequence + 1 };
    expect(await create()).toEqual({ ...created, game });
    expect((await create({ versus: false })).refusal.code).toBe('IDEMPOTENCY_KEY_REUSED');
    expect(await claim(0, guestKey)).toEqual(claimed);
    expect((await claim(0, idempotencyKey)).refusal.code).toBe('SEAT_TAKEN');
    expect((await claim(1, guestKey)).refusal.code).toBe('IDEMPOTENCY_KEY_REUSED');
    expect((await claim(1, 'short')).refusal.code).toBe('INVALID_ARGUMENT');
    const race = await Promise.all([claim(1), claim(1), claim(1)]);
    expect(race.filter(({ token }) => token)).toHaveLength(1);
  });
});
