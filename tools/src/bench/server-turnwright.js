import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import WebSocket from 'ws';
import { post, startProcess, watcher } from './server-process.js';

const CLI = new URL('../../../apps/cli/dist/turnwright.js', import.meta.url);
const DUEL = fileURLToPath(new URL('../../../examples/reference-duel.yaml', import.meta.url));

const CREATE = `mutation ($encounter: String) {
  createGame(input: { ruleset: "reference-duel", encounter: $encounter }) {
    game { id characters { mana } } seats { token } } }`;
const ACT = `mutation ($input: ActInput!) {
  act(input: $input) { game { version characters { health mana } } refusal { message } } }`;
const EVENTS = `subscription ($id: ID!) {
  gameEvents(gameId: $id) { sequence type text ... on TurnStartedEvent { character } } }`;

/**
 * @param {string} url
 * @param {{ id: string, characters: { mana: number }[] }} game
 * @param {string} token
 * @param {0 | 1} place
 * @returns {Promise<import('./server-process.js').Player>}
 */
async function sit(url, { id: gameId, characters }, token, place) {
  const [actor, target] = place === 0 ? ['a', 'b'] : ['b', 'a'];
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await once(socket, 'message');

  const { notify, until } = watcher();
  let [started, mine, over, asked, answered] = [false, false, false, 0, 0];
  socket.on('message', (text) => {
    const { type, payload } = JSON.parse(String(text));
    if (type === 'complete') return;
    const { act, gameEvents: event } = payload.data ?? {};
    if (event) {
      started ||= event.type === 'turnStarted';
      mine ||= event.character === actor;
      over ||= event.type === 'gameEnded';
    } else if (act && !act.refusal) {
      characters = act.game.characters;
      answered++;
    } else throw new Error(`the server answered ${text}`);
    notify();
  });
  send({ id: 'events', type: 'subscribe', payload: { query: EVENTS, variables: { id: gameId } } });
  await until(() => started);
  return {
    async turn() {
      await until(() => mine || over);
      mine = false;
      return over ? null : (characters[place] ?? null);
    },
    async move(action) {
      const payload = { query: ACT, variables: { input: { gameId, actor, action, target } } };
      send({ id: String(++asked), type: 'subscribe', payload });
      await until(() => answered === asked);
    },
    leave: () => socket.close(),
  };
}

/** @param {string} database */
export async function startTurnwright(database) {
  const flags = ['--port=0', '--rate-limit=0', `--database=${database}`, `--rules=${DUEL}`];
  const server = await startProcess(CLI, ['serve', ...flags]);
  return {
    ...server,
    /** @param {readonly [string, string]} pairing */
    async openDuel(pairing) {
      const { url } = server;
      const variables = { encounter: pairing.join('-') };
      const { data } = await post(`${url}/graphql`, { query: CREATE, variables });
      const { game, seats } = data.createGame;
      return [await sit(url, game, seats[0].token, 0), await sit(url, game, seats[1].token, 1)];
    },
  };
}
