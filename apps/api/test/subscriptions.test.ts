import { Feed } from '../src/events/feed.js';
import { Channel } from '../src/events/channel.js';
import { codeOf, until, upTo } from './support/client.js';
import { onBothDatabases } from './support/databases.js';
import { serve } from './support/servers.js';

const sequences = ({ events }) => events.map(({ sequence }) => sequence);
const reach = (seen, last) => until(() => seen.events.at(-1)?.sequence >= last);

onBothDatabases((newDatabase) => {
  let api, database;
  beforeAll(async () => (api = await serve({ database: (database = await newDatabase()) })));

  it('gives every event once and in order, whenever one joins a running game', async () => {
    const table = await api.create({ encounter: 'endless', bots: ['red', 'blue'] });
    const watchers = [];
    for (const version of [0, 30, 150]) {
      await table.reaches(version);
      watchers.push(api.watch(table.id));
    }
    const { lastSequence } = (await table.do('concede', { team: 'red' })).game;
    for (const seen of watchers) {
      await reach(seen, lastSequence);
      expect(sequences(seen)).toEqual(upTo(lastSequence));
    }
  });

  it('goes on from a cursor after a restart', async () => {
    const table = await api.create();
    const before = api.watch(table.id);
    await reach(before, (await table.punch('ann')).game.lastSequence);
    await api.stop();
    api = await serve({ database });
    await table.on(api).punch('bob');
    const after = api.watch(table.id, before.events.length);
    const { lastSequence } = (await table.on(api).do('undo')).game;
    await reach(after, lastSequence);
    expect([...sequences(before), ...sequences(after)]).toEqual(upTo(lastSequence));
    expect(after.events.at(-1).type).toBe('undone');
  });

  it('gives each subscriber its own fields, and stops only the one who leaves', async () => {
    const table = await api.create();
    const socket = api.connect();
    const [a, b, c] = ['sequence', 'sequence', 'sequence text'].map((fields) =>
      api.watch(table.id, 0, fields, socket),
    );
    const { lastSequence } = await table.read();
    await Promise.all([a, b, c].map((seen) => reach(seen, lastSequence)));
    a.stop();
    const { game, events } = await table.punch();
    await Promise.all([b, c].map((seen) => reach(seen, game.lastSequence)));
    const { sequence, text } = events.at(-1);
    expect([b.events.at(-1), c.events.at(-1)]).toEqual([{ sequence }, { sequence, text }]);
    expect(a.events).toHaveLength(lastSequence);
  });

  it('parses a large entry once, for all its pages and all its readers', async () => {
    const table = await api.create({ ruleset: 'heroes' });
    await table.do('addCharacter', { class: 'mage', id: 'a' });
    await table.do('applyScript', { script: 'level a\n'.repeat(1000) });
    const { lastSequence } = (await table.do('levelUp', { character: 'a' })).game;
    const parse = jest.spyOn(JSON, 'parse');
    for (const seen of [api.watch(table.id), api.watch(table.id)]) {
      await reach(seen, lastSequence);
      expect(sequences(seen)).toEqual(upTo(lastSequence));
    }
    const parsed = parse.mock.calls.filter(([text]) =>
      String(text).startsWith('{"command":{"type":"script"'),
    );
    parse.mockRestore();
    expect(parsed).toHaveLength(1);
  });

  it("tells of a claimed seat and of the bots' fault, with no new version", async () => {
    const versus = await api.create({ versus: true });
    const faulty = await api.create({ encounter: 'faulty', bots: ['blue'] });
    const [claims, faults] = [versus, faulty].map(({ id }) =>
      api.watch(id, 0, 'sequence version data'),
    );
    await until(() => claims.events.length && faults.events.length);
    const claim = {
      invite: versus.seats[1].invite,
      idempotencyKey: 'a secret that is long enough',
    };
    await versus.do('claimSeat', claim);
    const { token } = await versus.do('claimSeat', claim);
    const first = await faulty.punch('ann', { idempotencyKey: 'k' });

    const lastOf = (seen, type) =>
      until(() => seen.events.at(-1).data.type === type && seen.events.at(-1));
    expect(await lastOf(claims, 'seatClaimed')).toMatchObject({
      version: 0,
      data: { team: 'blue' },
    });
    const fault = { path: expect.stringContaining('actions.punch') };
    expect(await lastOf(faults, 'botsStopped')).toMatchObject({ version: 1, data: { fault } });
    expect((await faulty.punch('ann', { idempotencyKey: 'k' })).events).toEqual(first.events);
    const { game } = await versus.do('concede', { expectedVersion: 0 }, token);
    await reach(claims, game.lastSequence);
    expect(sequences(claims)).toEqual(upTo(game.lastSequence));
    expect(claims.events.filter(({ data }) => data.type === 'seatClaimed')).toHaveLength(1);
  });

  it('ends with a named error', async () => {
    const table = await api.create();
    const { lastSequence } = await table.read();
    const ending = (seen) => until(() => codeOf(seen));
    expect(await ending(api.watch(table.id, lastSequence + 1))).toBe('CURSOR_PAST_END');
    expect(await ending(api.watch(table.id, -1))).toBe('BAD_USER_INPUT');
    expect(await ending(api.watch('no such game'))).toBe('UNKNOWN_GAME');
    const seen = api.watch(table.id);
    await reach(seen, lastSequence);
    await table.do('deleteGame');
    expect(await ending(seen)).toBe('GAME_DELETED');
  });
});

it('lets other work in between the pages of a subscriber who is catching up', async () => {
  const read = async (first, last) => upTo(last, first).map((sequence) => ({ sequence }));
  const feed = new Feed(
    { channel: new Channel(), lastSequence: async () => 1000, read, leave() {} },
    0,
  );
  await feed.next();
  let [cursor, interruptedAt] = [1, undefined];
  setImmediate(() => (interruptedAt = cursor));
  while (cursor < 1000) cursor = (await feed.next()).value.sequence;
  await feed.return();
  expect(interruptedAt).toBe(200);
});
