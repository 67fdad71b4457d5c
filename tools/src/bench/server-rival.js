import { requireRival } from './rival.js';
import { post, startProcess, watcher } from './server-process.js';

/** @typedef {{ _stateID: number, G: { heroes: { mana: number }[] }, ctx: { currentPlayer: string, gameover?: object } }} State */

/**
 * Speaks boardgame.io's messages directly: its own client would answer a move before the server does.
 * @param {string} url
 * @param {string} matchID
 * @param {string} playerID
 * @returns {Promise<import('./server-process.js').Player>}
 */
async function sit(url, matchID, playerID) {
  const joining = { playerID, playerName: playerID };
  const { playerCredentials } = await post(`${url}/games/duel/${matchID}/join`, joining);
  const socket = requireRival('socket.io-client')(`${url}/duel`, {
    transports: ['websocket'],
    forceNew: true,
  });
  const { notify, until } = watcher();
  /** @type {State} */
  let state;
  const see = (/** @type {State} */ next) => {
    state = next;
    notify();
  };
  socket.on('sync', (/** @type {string} */ _, /** @type {{ state: State }} */ sync) =>
    see(sync.state),
  );
  socket.on('update', (/** @type {string} */ _, /** @type {State} */ next) => see(next));
  socket.emit('sync', matchID, playerID, playerCredentials, 2);
  await until(() => state);
  return {
    async turn() {
      await until(() => state.ctx.gameover || state.ctx.currentPlayer === playerID);
      return state.ctx.gameover ? null : (state.G.heroes[Number(playerID)] ?? null);
    },
    async move(type) {
      const { _stateID: from } = state;
      const payload = { type, args: [], playerID, credentials: playerCredentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, from, matchID, playerID);
      await until(() => state._stateID > from);
    },
    leave: () => socket.close(),
  };
}

/** @param {string} [folder] For its FlatFile store. Without, it keeps games in memory. */
export async function startRival(folder) {
  const script = new URL('server-rival-main.js', import.meta.url);
  const server = await startProcess(script, folder ? [folder] : []);
  return {
    ...server,
    /** @param {readonly [string, string]} pairing */
    async openDuel(pairing) {
      const { url } = server;
      const duel = { numPlayers: 2, setupData: pairing };
      const { matchID } = await post(`${url}/games/duel/create`, duel);
      return [await sit(url, matchID, '0'), await sit(url, matchID, '1')];
    },
  };
}
