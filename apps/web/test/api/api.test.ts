/** @jest-environment node */
import { effectScope, nextTick, ref } from 'vue';
import { GameNowDocument, MakeMoveDocument } from '../../src/generated/graphql.js';
import { mutate, query } from '../../src/api/client.js';
import { useLoaded } from '../../src/requests/use-answer.js';

// Node has no page to take the address from.
jest.mock('../../src/api/address.js', () => ({ addressOf: (path) => `/${path}` }));

afterEach(() => jest.restoreAllMocks());

const move = { gameId: 'g', actor: 'rolf', action: 'wait' };
const failure = (code) => Response.json({ errors: [{ message: 'No.', extensions: { code } }] });

it('repeats a command whose answer was lost, with the same key', async () => {
  const fetch = jest
    .spyOn(globalThis, 'fetch')
    .mockRejectedValueOnce(new TypeError('Failed to fetch'))
    .mockResolvedValueOnce(failure('OUTCOME_UNKNOWN'))
    .mockResolvedValueOnce(Response.json({ data: { result: { refusal: null } } }));
  expect(await mutate(MakeMoveDocument, move, 'secret')).toEqual({ result: { refusal: null } });
  const keys = fetch.mock.calls.map(
    ([, { body }]) => JSON.parse(body).variables.input.idempotencyKey,
  );
  expect(keys).toEqual([expect.stringMatching(/^\w{32}$/), keys[0], keys[0]]);
  expect(fetch.mock.calls[0]).toMatchObject([
    '/graphql',
    { headers: { authorization: 'Bearer secret' } },
  ]);
});

it('does not repeat one that the server turned down', async () => {
  const fetch = jest.spyOn(globalThis, 'fetch').mockResolvedValue(failure('RATE_LIMITED'));
  await expect(mutate(MakeMoveDocument, move)).rejects.toMatchObject({
    code: 'RATE_LIMITED',
    message: 'No.',
  });
  expect(fetch).toHaveBeenCalledTimes(1);
});

it('drops an answer that comes after a newer one', async () => {
  const level = ref(1);
  const answers = [];
  const answer = effectScope().run(() =>
    useLoaded(
      () => level.value,
      () => new Promise((resolve) => answers.push(resolve)),
    ),
  );
  level.value = 2;
  await nextTick();
  answers[1]('new');
  answers[0]('old');
  await new Promise(setImmediate);
  expect(answer.value).toBe('new');
});

it('never answers a query with the reply to an earlier one that is still under way', async () => {
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (_url, { headers }) =>
      Response.json({ data: { game: headers.authorization ?? 'watching' } }),
    );
  const read = (token) => query(GameNowDocument, { id: 'g', after: 0 }, token);
  expect(await Promise.all([read(null), read('seat')])).toEqual([
    { game: 'watching' },
    { game: 'Bearer seat' },
  ]);
});
