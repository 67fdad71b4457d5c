// Plays one fight against the server's bots, and prints it as it happens. It survives a restart.
//   npm install graphql-ws ws
//   node client.js [http://127.0.0.1:4000] [ENCOUNTER]
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const [server = 'http://127.0.0.1:4000', encounter = 'lesson'] = process.argv.slice(2);
const url = `${server}/graphql`;
const PASSING = ['OUTCOME_UNKNOWN', 'STORAGE_UNAVAILABLE', 'SHUTTING_DOWN', 'RATE_LIMITED'];
const TRIES = 120;

/** Asks until there is an answer. That is safe because every mutation below carries a key. */
async function ask(query, variables, token = '') {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const request = { method: 'POST', headers, body: JSON.stringify({ query, variables }) };
  for (let tries = 0; tries < TRIES; tries++, await sleep(500)) {
    const { data, errors } = await fetch(url, request)
      .then((response) => response.json())
      .catch(() => ({}));
    if (errors && !PASSING.includes(errors[0].extensions.code)) throw new Error(errors[0].message);
    if (data && !errors) return Object.values(data)[0];
  }
  throw new Error(`no answer from ${url}`);
}

/** Every event once: after a lost connection it goes on from the last one that it had. */
async function* eventsOf(id) {
  const query = `subscription ($id: ID!, $after: Int) {
    gameEvents(gameId: $id, after: $after) { sequence type text } }`;
  let after = 0;
  for (let tries = 0; tries < TRIES; tries++, await sleep(500)) {
    // graphql-ws would retry with the first cursor, so its own retries are off.
    const options = { url: url.replace('http', 'ws'), webSocketImpl: WebSocket, retryAttempts: 0 };
    try {
      const results = createClient(options).iterate({ query, variables: { id, after } });
      for await (const { data } of results) {
        [after, tries] = [data.gameEvents.sequence, 0];
        yield data.gameEvents;
      }
    } catch (error) {
      const named = Array.isArray(error) && error[0];
      if (named && !PASSING.includes(named.extensions.code))
        throw new Error(named.message, { cause: error });
    }
  }
  throw new Error(`no events from ${url}`);
}

/** Takes the first legal action, if it is a hero's turn. */
async function move(id, token) {
  const { version, turn, characters, legalActions } = await ask(
    `query ($id: ID!) { game(id: $id) {
      version turn characters { id team } legalActions { actor action target } } }`,
    { id },
  );
  if (characters.find((character) => character.id === turn)?.team !== 'heroes') return;
  const once = { expectedVersion: version, idempotencyKey: randomUUID() };
  const { refusal, fault } = await ask(
    'mutation ($input: ActInput!) { act(input: $input) { refusal { message } fault { message } } }',
    { input: { gameId: id, ...legalActions[0], ...once } },
    token,
  );
  if (refusal ?? fault) throw new Error((refusal ?? fault).message);
}

const { game, seats, refusal } = await ask(
  `mutation ($input: CreateGameInput!) {
    createGame(input: $input) { game { id } seats { token } refusal { message } } }`,
  { input: { ruleset: 'adventure', encounter, bots: ['monsters'], idempotencyKey: randomUUID() } },
  process.env.TURNWRIGHT_API_KEY,
);
if (refusal) throw new Error(refusal.message);
console.log(`Watch at ${server}/games/${game.id}`);

for await (const { type, text } of eventsOf(game.id)) {
  console.log(text);
  if (type === 'turnStarted') await move(game.id, seats[0].token);
  if (type === 'gameEnded') break;
}
