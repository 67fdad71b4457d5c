import { flushPromises } from '@vue/test-utils';
import { effectScope } from 'vue';
import { mutate, query } from '../../src/api/client.js';
import { HostError } from '../../src/requests/errors.js';
import { GameSetupDocument } from '../../src/generated/graphql.js';
import { serverHost } from '../../src/host/server/server-host.js';
import { writeStored } from '../../src/storage/local.js';
import { subscribe } from '../../src/host/server/subscribe.js';
import { savedGame, savedGames, saveGame } from '../../src/host/server/saved-games.js';
import { acceptInvite } from '../../src/host/server/invites.js';
import { useCommands } from '../../src/moves/use-commands.js';
import { useLiveGame } from '../../src/host/server/use-live-game.js';
import { useNewGame } from '../../src/game/use-new-game.js';

// The browser tests use the real server. These stage what it seldom does.
jest.mock('../../src/api/client.js', () => ({
  ...jest.requireActual('../../src/api/client.js'),
  query: jest.fn(),
  mutate: jest.fn(),
}));
jest.mock('../../src/host/server/subscribe.js', () => ({ subscribe: jest.fn() }));
jest.mock('vue-router', () => ({ useRouter: () => ({ push: mockPush }) }));
const mockPush = jest.fn();

let log, down, scope;
const append = (data = { type: 'waited' }) =>
  log.push({ sequence: log.length + 1, text: '', data });
const sequences = (live) => live.reading.value.events.map(({ sequence }) => sequence);

beforeEach(() => {
  jest.resetAllMocks();
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  localStorage.clear();
  [log, down, scope] = [[], false, effectScope()];
  subscribe.mockReturnValue(() => {});
  query.mockImplementation(async (document, { after }) => {
    if (down) throw new HostError('UNREACHABLE', 'down');
    if (document === GameSetupDocument) return { game: { ruleset: { look: { files: [] } } } };
    const game = { version: 7, seats: [], bots: [], characters: [], access: { teams: [] } };
    return { game: { ...game, lastSequence: log.length, events: log.slice(after, after + 2) } };
  });
});
afterEach(() => {
  scope.stop();
  jest.useRealTimers();
});

async function follow(events) {
  for (let i = 0; i < events; i++) append();
  const live = scope.run(() => useLiveGame('g'));
  await jest.advanceTimersByTimeAsync(0);
  return live;
}

describe('a live game', () => {
  it('reads a long history page by page', async () => {
    expect(sequences(await follow(5))).toEqual([1, 2, 3, 4, 5]);
  });

  it('strikes out what an undo names', async () => {
    const live = await follow(4);
    append({ type: 'undone', fromSequence: 3, toSequence: 4 });
    append();
    await live.refresh();
    expect(sequences(live)).toEqual([1, 2, 6]);
  });

  it('catches up, with each event once, after the connection was lost', async () => {
    const live = await follow(2);
    down = true;
    subscribe.mock.calls[0][3]();
    await jest.advanceTimersByTimeAsync(20_000);
    expect(live.error.value.code).toBe('UNREACHABLE');
    append();
    down = false;
    await jest.advanceTimersByTimeAsync(5000);
    expect(live.error.value).toBeNull();
    expect(sequences(live)).toEqual([1, 2, 3]);
    expect(subscribe.mock.calls.map(([, after]) => after)).toEqual([2, 3]);
  });

  it('starts again when the server has gone back to a backup', async () => {
    const live = await follow(5);
    log.length = 3;
    await live.refresh();
    expect(sequences(live)).toEqual([1, 2, 3]);
  });

  it('asks for a seat with the same key until it has an answer', async () => {
    acceptInvite('g', '#invite=come');
    mutate.mockRejectedValueOnce(new HostError('UNREACHABLE', 'down'));
    mutate.mockResolvedValueOnce({ claimSeat: { token: 'seat' } });
    await follow(1);
    acceptInvite('g', '#invite=come');
    await jest.advanceTimersByTimeAsync(1000);
    expect(mutate.mock.calls[1][1]).toEqual(mutate.mock.calls[0][1]);
    expect(savedGame('g')).toEqual({ id: 'g', token: 'seat' });
  });
});

it('does not spend an invite on someone who has a seat', () => {
  saveGame({ id: 'g', token: 'host' });
  acceptInvite('g', '#invite=come');
  expect(savedGame('g')).toEqual({ id: 'g', token: 'host' });
});

it('sends one command at a time, and says why one did nothing', async () => {
  jest.useRealTimers();
  mutate.mockResolvedValue({ result: { refusal: { code: 'VERSION_CONFLICT', message: '' } } });
  const game = scope.run(() => serverHost.openGame('g'));
  await game.refresh();
  const { send, problem } = useCommands(game);
  void send({ actor: 'rolf', action: 'wait' });
  void send({ actor: 'rolf', action: 'wait' });
  await flushPromises();
  expect(mutate.mock.calls.map(([, input]) => input.expectedVersion)).toEqual([7]);
  expect(problem.value).toContain('moved on');
});

it('lets old finished games go, and never an unfinished one', () => {
  saveGame({ id: 'unfinished', token: 'mine' });
  for (let i = 0; i < 30; i++) saveGame({ id: `over ${i}`, result: 'Victory' });
  expect(savedGames()).toHaveLength(21);
  expect(savedGame('unfinished').token).toBe('mine');
});

it('keeps what is sound of a damaged list of games', () => {
  const sound = { id: 'b', claim: { invite: 'i', idempotencyKey: 'k' }, invites: [], round: 2 };
  writeStored('games', [
    null,
    { id: 7 },
    { id: 'a', token: 'mine', claim: 'x', invites: [null], round: {}, title: 5 },
    sound,
  ]);
  expect(savedGames()).toEqual([{ id: 'a', token: 'mine' }, sound]);
});

it('keeps nothing of a game whose invite was refused', async () => {
  acceptInvite('g', '#invite=used');
  mutate.mockResolvedValue({ claimSeat: { token: null, refusal: { code: 'SEAT_TAKEN' } } });
  expect((await follow(1)).inviteRefused.value).toBe(true);
  expect(savedGames()).toEqual([]);
});

it("keeps the host's own invite while the server does not know the game", async () => {
  const saved = { id: 'g', claim: { invite: 'i', idempotencyKey: 'k' }, invites: [] };
  saveGame(saved);
  mutate.mockResolvedValue({ claimSeat: { token: null, refusal: { code: 'UNKNOWN_GAME' } } });
  expect((await follow(1)).error.value.code).toBe('UNKNOWN_GAME');
  expect(savedGames()).toEqual([saved]);
});

it.each([
  ['stays', [['/games/g']]],
  ['leaves', []],
])('keeps a new game, and goes to it or not, when the player %s', async (player, visits) => {
  mutate.mockResolvedValue({ createGame: { game: { id: 'g' }, ownerToken: 'mine', seats: [] } });
  const started = scope
    .run(useNewGame)
    .start(() => serverHost.createGame({ ruleset: 'adventure' }));
  if (player === 'leaves') scope.stop();
  await started;
  expect(savedGame('g').token).toBe('mine');
  expect(mockPush.mock.calls).toEqual(visits);
});
