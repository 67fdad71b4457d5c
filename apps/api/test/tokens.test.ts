import { createHash, createHmac, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema } from 'graphql';
import { deriveToken } from '../src/secrets.js';
import { until } from './support/client.js';
import { query } from './support/databases.js';
import { serve } from './support/servers.js';

const HOLDERS = ['nobody', 'nonsense', 'stranger', 'invite', 'red', 'blue', 'owner'];

// Each command's input, and who may send it in an ordinary game and in a versus one.
const COMMANDS = {
  act: [{ actor: 'ann', action: 'wait' }, ['red', 'owner'], ['red']],
  concede: [{ team: 'blue' }, ['blue', 'owner'], ['blue']],
  addCharacter: [{ class: 'giant', team: 'red' }, ['owner'], []],
  learn: [{ character: 'ann', action: 'punch' }, ['owner'], []],
  levelUp: [{ character: 'ann' }, ['owner'], []],
  equip: [{ character: 'ann', gear: 'charm' }, ['owner'], []],
  start: [{}, ['owner'], []],
  applyScript: [{ script: 'level ann' }, ['owner'], []],
  proceed: [{}, ['owner'], []],
  choose: [{ option: 0 }, ['owner'], []],
  unequip: [{ character: 'ann', gear: 'charm' }, ['owner'], []],
  buy: [{ ware: 'charm' }, ['owner'], []],
  sell: [{ ware: 'charm' }, ['owner'], []],
  takeTalent: [{ character: 'ann', talent: 'grit' }, ['owner'], []],
  arrange: [{ order: ['ann'] }, ['owner'], []],
  retry: [{}, ['owner'], []],
  // The first seat may ask. In a single fight it is then told NOT_NOW.
  updateRules: [{}, ['red', 'owner'], ['red']],
  undo: [{}, ['owner'], []],
  deleteGame: [{}, ['owner'], ['owner']],
};

let api, stranger;
beforeAll(async () => {
  api = await serve({ logLevel: 'debug' });
  stranger = await api.create({ versus: true });
});

async function seated(versus) {
  const table = await api.create({ versus });
  const tokenOf = async ({ token, invite }) =>
    token ?? (await table.do('claimSeat', { invite }, '')).token;
  const tokens = {
    nobody: '',
    nonsense: 'nonsense',
    stranger: stranger.owner,
    invite: table.seats[0].invite ?? stranger.seats[0].invite,
    red: await tokenOf(table.seats[0]),
    blue: await tokenOf(table.seats[1]),
    owner: table.owner,
  };
  return { table, tokens };
}

it('leaves no mutation out of the table', () => {
  const schema = buildSchema(readFileSync(join(__dirname, '../schema.graphql'), 'utf8'));
  const tried = [...Object.keys(COMMANDS), 'createGame', 'claimSeat', 'rematch'];
  expect(Object.keys(schema.getMutationType().getFields()).sort()).toEqual(tried.sort());
});

describe.each([false, true])('with versus %s', (versus) => {
  it.each(Object.keys(COMMANDS))('lets only the right tokens %s', async (name) => {
    const [input, ordinary, refereeless] = COMMANDS[name];
    const allowed = [];
    for (const holder of HOLDERS) {
      const { table, tokens } = await seated(versus);
      const { refusal } = await table.do(name, input, tokens[holder]);
      if (refusal?.code !== 'FORBIDDEN') allowed.push(holder);
      else expect((await table.read()).version).toBe(0);
    }
    expect(allowed).toEqual(versus ? refereeless : ordinary);
  });

  it.each(HOLDERS)('lets %s read and subscribe, and says what else it may do', async (holder) => {
    const { table, tokens } = await seated(versus);
    const token = tokens[holder];
    const [isOwner, isSeat] = [holder === 'owner', ['red', 'blue'].includes(holder)];
    const canReferee = isOwner && !versus;
    const access = {
      role: isOwner ? 'OWNER' : isSeat ? 'SEAT' : 'SPECTATOR',
      teams: isSeat ? [holder] : canReferee ? ['red', 'blue'] : [],
      canReferee,
      canDelete: isOwner,
    };
    const fields = 'seed access { role teams canReferee canDelete }';
    expect(await table.read(fields, token)).toEqual({ seed: null, access });
    const socket = api.connect(token);
    const overSocket = await socket.send(`{ game(id: "${table.id}") { ${fields} } }`);
    expect(overSocket.data.game).toEqual({ seed: null, access });
    expect((await table.do('claimSeat', { invite: token }, token)).token).toBeNull();

    const seen = api.watch(table.id, 0, 'type', socket);
    await table.do('concede', {}, tokens.red);
    await until(() => seen.events.at(-1)?.type === 'gameEnded');
    const { seed } = await table.read('seed', token);
    expect(seed).toEqual(versus || isOwner ? expect.stringMatching(/^.{22}$/) : null);
  });
});

it('gives a versus game one rematch, at which only its own players can sit', async () => {
  const { table, tokens } = await seated(true);
  const ask = async (holder) => {
    const fields = 'refusal { code } game { id access { teams } seats { claimed } }';
    const text = `mutation { rematch(input: { gameId: "${table.id}" }) { ${fields} } }`;
    return (await api.connect(tokens[holder]).send(text)).data.rematch;
  };
  expect((await ask('red')).refusal.code).toBe('INVALID_ARGUMENT');
  await table.do('concede', {}, tokens.red);
  for (const holder of ['nobody', 'stranger', 'invite', 'owner'])
    expect((await ask(holder)).refusal.code).toBe('FORBIDDEN');

  const [red, blue] = await Promise.all([ask('red'), ask('blue')]);
  expect(blue.game).toMatchObject({ id: red.game.id, access: { teams: ['blue'] } });
  expect(red.game.id).not.toBe(table.id);
  expect((await ask('red')).game.seats).toEqual([{ claimed: true }, { claimed: true }]);
  const { events } = await table.read('events { type }');
  expect(events.filter(({ type }) => type === 'rematchOffered')).toHaveLength(1);
});

it('gives out invites in place of tokens, and shows who has sat down', async () => {
  const table = await api.create({ versus: true });
  expect(table.seats).toMatchObject([{ token: null }, { token: null }]);
  await table.do('claimSeat', { invite: table.seats[1].invite });
  const { seats } = await table.read('seats { claimed }');
  expect(seats).toEqual([{ claimed: false }, { claimed: true }]);
});

it('wants the API key for createGame, and lets it play no game', async () => {
  const locked = await serve({ apiKey: 'open sesame' });
  const create = (token) => locked.mutate('createGame', { ruleset: 'heroes' }, token);
  const { game, ownerToken } = await create('open sesame');
  for (const token of ['', 'open', ownerToken]) {
    expect((await create(token)).refusal.code).toBe('API_KEY_REQUIRED');
  }
  const add = (token) => locked.mutate('addCharacter', { gameId: game.id, class: 'mage' }, token);
  expect((await add('open sesame')).refusal.code).toBe('FORBIDDEN');
  expect((await add(ownerToken)).refusal).toBeNull();
  expect((await locked.ask('{ server { needsApiKey } }')).server.needsApiKey).toBe(true);
  expect((await api.ask('{ server { needsApiKey } }')).server.needsApiKey).toBe(false);
});

it('stores no token or key, and logs no secret', async () => {
  const idempotencyKey = randomUUID();
  const table = await api.create({ idempotencyKey, seed: 'the secret seed' });
  await table.punch('ann', {}, table.seats[0].token);
  const secrets = [idempotencyKey, table.owner, table.seats[0].token, stranger.seats[0].invite];
  const stored = JSON.stringify(await query(api.server.database, 'select * from turnwright_games'));
  expect(stored).toContain(table.id);
  for (const secret of secrets) expect(stored).not.toContain(secret);
  expect(JSON.parse(api.logs.at(-1))).toMatchObject({ operation: 'mutation', over: 'http' });
  for (const secret of [...secrets, 'secret seed', table.id]) {
    expect(api.logs.join('')).not.toContain(secret);
  }
});

it.each([22, 64, 65, 200])(
  'stores nothing that rebuilds a token from a key of %i characters',
  async (length) => {
    const idempotencyKey = 'k'.repeat(length);
    const { id, owner } = await api.create({ idempotencyKey });
    const [row] = await query(
      api.server.database,
      `select key_hash from turnwright_games where id = '${id}'`,
    );
    const stored = Buffer.from(row.key_hash, 'base64url');
    expect(stored).not.toEqual(createHash('sha256').update(idempotencyKey).digest());
    expect(createHmac('sha256', stored).update(`${id} owner`).digest('base64url')).not.toBe(owner);
    expect(deriveToken(row.key_hash, id, 'owner')).not.toBe(owner);
    expect(deriveToken(idempotencyKey, id, 'owner')).toBe(owner);
  },
);

it('tells a wrong token from a missing one', async () => {
  const locked = await serve({ apiKey: 'open sesame' });
  const table = await api.create();
  const messages = async (token) =>
    [
      await table.punch('ann', {}, token),
      await locked.mutate('createGame', { ruleset: 'heroes' }, token),
    ].map(({ refusal }) => refusal.message);
  for (const message of await messages('')) expect(message).toContain('Authorization: Bearer');
  expect(await messages('wrong')).toEqual([
    "this token is not one of this game's",
    "this token is not this server's API key",
  ]);
});

it('refuses an empty idempotencyKey', async () => {
  const answer = await (await api.create()).punch('ann', { idempotencyKey: '' });
  expect(answer).toMatchObject({ refusal: { code: 'INVALID_ARGUMENT' }, game: { version: 0 } });
});
