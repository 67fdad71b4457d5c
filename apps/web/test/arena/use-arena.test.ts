import { flushPromises } from '@vue/test-utils';
import { mutate, query } from '../../src/api/client.js';
import { HostError } from '../../src/requests/errors.js';
import { createGame } from '../../src/api/create-game.js';
import { ArenaClearDocument } from '../../src/generated/graphql.js';
import { writeStored } from '../../src/storage/local.js';
import { useArena } from '../../src/arena/use-arena.js';

// The browser tests use the real server. These stage what it seldom does.
jest.mock('../../src/api/client.js', () => ({
  ...jest.requireActual('../../src/api/client.js'),
  query: jest.fn(),
  mutate: jest.fn(),
}));
jest.mock('../../src/api/create-game.js', () => ({ createGame: jest.fn() }));

let games;
const scripts = ({ log }) => log.map(({ script }) => script);

beforeEach(() => {
  jest.resetAllMocks();
  localStorage.clear();
  games = [];
  createGame.mockImplementation(async () => ({ id: `${games.push([]) - 1}`, ownerToken: 'mine' }));
  query.mockImplementation(async (_document, { id, after }) => {
    const all = games[id]?.map((script, i) => ({ version: i + 1, command: { script }, lines: [] }));
    return { game: all ? { version: all.length, history: all.slice(after) } : null };
  });
  mutate.mockImplementation(async (document, { gameId, script, expectedVersion }) => {
    const game = games[gameId];
    const answer = (refusal) => ({ applyScript: { refusal, errors: [] }, deleteGame: { refusal } });
    if (!game) return answer({ code: 'UNKNOWN_GAME' });
    if ((expectedVersion ?? game.length) !== game.length)
      return answer({ code: 'VERSION_CONFLICT' });
    if (document === ArenaClearDocument) games[gameId] = null;
    else game.push(script);
    return answer(null);
  });
});

async function openTab() {
  const arena = useArena('heroes');
  await flushPromises();
  return arena;
}

it('does not strike twice when a blow that seemed to fail is made again', async () => {
  const arena = await openTab();
  await arena.send('hero');
  const down = new HostError('UNREACHABLE', 'down');
  query.mockRejectedValueOnce(down).mockRejectedValueOnce(down);
  await arena.send('attack');
  expect(arena.error).toBe(down);
  await arena.send('attack');
  expect(arena.error.message).toContain('moved on');
  expect(scripts(arena)).toEqual(['hero', 'attack']);
});

it('joins the game that another tab has begun, and does not take its place', async () => {
  const [first, second] = [await openTab(), await openTab()];
  await first.send('one');
  await second.send('two');
  expect(scripts(second)).toEqual(['one']);

  await first.clear();
  await first.send('anew');
  await second.send('two');
  expect(scripts(second)).toEqual(['anew']);
  expect(scripts(await openTab())).toEqual(['anew']);
});

it('reads its log again when the server has gone back to a backup', async () => {
  const arena = await openTab();
  for (const script of ['one', 'two', 'three']) await arena.send(script);
  games[0].length = 1;
  await arena.send('four');
  expect(scripts(arena)).toEqual(['one']);
});

it('passes over a stored game that has no token', async () => {
  games.push(['old']);
  writeStored('arena.heroes', { id: '0' });
  expect((await openTab()).game).toBeNull();
});
