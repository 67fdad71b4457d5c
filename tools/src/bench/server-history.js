import { post } from './server-process.js';

const CREATE = `mutation { createGame(input: { ruleset: "heroes", teams: [{ team: "all", members: [
  { class: "warrior", name: "A" }, { class: "rogue", name: "B", stats: { maxHealth: 1000000 } }
] }] }) { game { id } ownerToken } }`;
const HIT = 'act(input: { gameId: $id, actor: "A", action: "attack", target: "B" })';
const LOAD = 'query ($id: ID!) { game(id: $id) { version characters { health } } }';
const moves = (/** @type {number} */ count) =>
  `mutation ($id: ID!) { ${Array.from({ length: count }, (_, i) => `m${i}: ${HIT} { game { version } }`)} }`;

/** Short games must stay short while they are measured, so there are many of them. */
const SAMPLES = 300;

/**
 * Prints what a move and a load cost in a short game and in a long one.
 * @param {{ url: string, cpuSeconds: () => Promise<number> }} server
 */
export async function benchHistory({ url, cpuSeconds }) {
  /** @param {number} commands */
  async function gameOf(commands) {
    const { game, ownerToken } = (await post(`${url}/graphql`, { query: CREATE })).data.createGame;
    const ask = async (/** @type {string} */ query) => {
      const { errors } = await post(`${url}/graphql`, { query, variables: game }, ownerToken);
      if (errors) throw new Error(errors[0].message);
    };
    for (let made = 0; made < commands; made += 10) await ask(moves(10));
    return ask;
  }

  const long = await gameOf(10_000);
  const games = {
    'after 10 commands': await Promise.all(Array.from({ length: SAMPLES }, () => gameOf(10))),
    'after 10,000': Array.from({ length: SAMPLES }, () => long),
  };
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [column, query] of Object.entries({ move: moves(1), load: LOAD })) {
    // The best of three, in turns, so that warming up counts against neither.
    for (const [name, asks] of [1, 2, 3].flatMap(() => Object.entries(games))) {
      const before = await cpuSeconds();
      for (const ask of asks) await ask(query);
      const cost = Math.round((((await cpuSeconds()) - before) * 1e6) / SAMPLES);
      const row = (table[name] ??= {});
      row[`${column}, CPU µs`] = Math.min(row[`${column}, CPU µs`] ?? Infinity, cost);
    }
  }
  console.log('\nOne request at a time over HTTP, by the length of the history');
  console.table(table);
}
