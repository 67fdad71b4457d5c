import { LIMITS } from '../src/limits.js';
import { codeOf, knock, until, upTo } from './support/client.js';
import { serve } from './support/servers.js';

it('limits the sockets from one address', async () => {
  const own = await serve();
  for (let i = 1; i < LIMITS.socketsPerAddress; i++) await own.connect().send('{ __typename }');
  expect(codeOf(await own.connect().send('{ __typename }'))).toBeUndefined();
  expect(await knock(own)).toBe(429);
  await own.stop();
});

it("holds whoever has the API key to none of an address's limits", async () => {
  const locked = await serve({ apiKey: 'key', rateLimit: 3 });
  const input = { ruleset: 'brawl', encounter: 'short' };
  const games = await Promise.all(upTo(5).map(() => locked.mutate('createGame', input, 'key')));
  const [{ game, seats }] = games;
  const query = `mutation { concede(input: { gameId: "${game.id}" }) { refusal { code } } }`;
  const headers = { authorization: `Bearer ${seats[0].token}`, 'x-api-key': 'key' };
  for (const refusal of [null, ...Array(4).fill({ code: 'GAME_OVER' })])
    expect(await (await locked.post({ query }, headers)).json()).toEqual({
      data: { concede: { refusal } },
    });

  const socket = locked.connect('key');
  const watchers = upTo(1000).map(() => locked.watch(game.id, 0, 'type', socket));
  await until(() => watchers.every(({ events, errors }) => events.length > 0 || errors));
  expect(watchers.filter(({ errors }) => errors)).toEqual([]);
  for (let i = 0; i <= LIMITS.socketsPerAddress; i++) {
    const { send } = locked.connect(seats[0].token, { 'x-api-key': 'key' });
    expect(codeOf(await send('{ __typename }'))).toBeUndefined();
  }
  const codes = [];
  for (let i = 0; i < 4; i++)
    codes.push(codeOf(await locked.send('{ __typename }', {}, 'not the key')));
  expect(codes.at(-1)).toBe('RATE_LIMITED');
  await locked.stop();
});
