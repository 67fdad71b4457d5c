// The docs' advice on other people's clients, run as it is written, on those clients.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { Client, fetchExchange } from '@urql/core';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { until, upTo } from './support/client.js';
import { serve } from './support/servers.js';

const RECIPES = readFileSync(join(__dirname, '../../../docs/api.md'), 'utf8').match(
  /(?<=```js\n)[^]+?(?=```)/g,
);

/** Runs the recipe that makes `name`, with these variables in scope, and gives what it made. */
function follow(name: string, scope: object) {
  const recipe = RECIPES.find((text) => text.includes(`const ${name} =`));
  return runInThisContext(`({ ${Object.keys(scope)} }) => { ${recipe}; return ${name}; }`)(scope);
}

it('answers a default urql client, which sends a query as a plain GET', async () => {
  const client = new Client({ url: `${(await serve()).url}/graphql`, exchanges: [fetchExchange] });
  const { data, error } = await client.query('{ server { needsApiKey } }', {});
  expect([data, error]).toEqual([{ server: { needsApiKey: false } }, undefined]);
});

it("keeps two games' heroes apart in Apollo Client's cache", async () => {
  const api = await serve();
  const query = gql('query ($id: ID!) { game(id: $id) { id characters { id level } } }');
  const levelIn = async (cache) => {
    const client = new ApolloClient({ link: new HttpLink({ uri: `${api.url}/graphql` }), cache });
    const ids = [];
    for (const level of [1, 9]) {
      const { id } = await api.create({
        teams: [{ team: 'red', members: [{ id: 'ann', class: 'fighter', level }] }],
      });
      await client.query({ query, variables: { id } });
      ids.push(id);
    }
    const { game } = client.readQuery({ query, variables: { id: ids[0] } });
    return game.characters[0].level;
  };
  expect(await levelIn(new InMemoryCache())).toBe(9);
  expect(await levelIn(follow('cache', { InMemoryCache }))).toBe(1);
});

it('gives a graphql-ws client every event once, through a restart', async () => {
  const first = await serve();
  const table = await first.create();
  const events = [];
  const show = (event) => events.push(event.sequence);
  const client = follow('client', {
    createClient,
    WebSocket,
    url: first.socketUrl,
    id: table.id,
    show,
  });
  const { game } = await table.punch('ann');
  await until(() => events.length === game.lastSequence);
  await first.stop();
  // Long enough for a try to fail, which is where a stock client gives up.
  await new Promise((resolve) => client.on('error', resolve));
  const second = await serve({
    port: Number(new URL(first.url).port),
    database: first.server.database,
  });
  const { lastSequence } = (await table.on(second).punch('bob')).game;
  await until(() => events.includes(lastSequence));
  await client.dispose();
  expect(events).toEqual(upTo(lastSequence));
});
