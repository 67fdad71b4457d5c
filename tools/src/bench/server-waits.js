// No game waits for another: a small game's waits beside each kind of bad neighbour, and beside none.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createClient } from 'graphql-ws';
import pg from 'pg';
import WebSocket from 'ws';
import { CLI, inRepository, rounded } from './measure.js';
import { startProcess, watcher } from './server-process.js';

const SECONDS = 6;
const WARM_UP_SECONDS = 3;
/** Between a person's moves, so that they fall at any moment of a neighbour's work. */
const PAUSE_MS = 5;

/** @type {<T>(count: number, make: (i: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const BLOWS = times(60, (i) => `blow${i}`);
const sides = (/** @type {string} */ kind, /** @type {number} */ count) => ({
  teams: {
    red: times(count, (i) => ({ id: `r${i}`, class: kind })),
    blue: times(count, (i) => ({ id: `b${i}`, class: kind })),
  },
});
const RULES = {
  format: 1,
  turns: { maxRounds: 10_000 },
  classes: {
    boxer: { stats: { maxHealth: 1e6 }, actions: BLOWS.slice(0, 1) },
    soldier: { stats: { maxHealth: 1e6 }, actions: BLOWS },
  },
  actions: Object.fromEntries(BLOWS.map((key) => [key, { effects: [{ damage: '1d6' }] }])),
  encounters: { duel: sides('boxer', 1), war: sides('soldier', 100) },
};

const CREATE = `mutation ($encounter: String, $bots: [String!]) {
  createGame(input: { ruleset: "waits", encounter: $encounter, bots: $bots }) { game { id } seats { token } } }`;
const ACT = `mutation ($id: ID!) {
  act(input: { gameId: $id, actor: "r0", action: "blow0", target: "b0" }) { refusal { message } } }`;
const EVENTS = `subscription ($id: ID!) { gameEvents(gameId: $id) { ... on TurnStartedEvent { character } } }`;

/**
 * @param {string} url
 * @param {string} token
 */
function connect(url, token = '') {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: token },
    lazy: false,
  });
  /** @type {(query: string, variables: Record<string, unknown>) => Promise<Record<string, unknown>>} */
  const ask = async (query, variables) => {
    for await (const { data, errors } of client.iterate({ query, variables })) {
      const answer = Object(Object.values(data ?? {})[0]);
      if (errors || answer.refusal) throw new Error(JSON.stringify(errors ?? answer.refusal));
      return answer;
    }
    throw new Error('no answer');
  };
  return { client, ask };
}

/**
 * @param {string} url
 * @param {string} encounter
 * @param {string[]} bots
 */
async function createGames(url, encounter, bots, count = 1) {
  const { client, ask } = connect(url);
  /** @type {unknown[]} */
  const games = [];
  while (games.length < count) {
    const batch = times(Math.min(50, count - games.length), () => ask(CREATE, { encounter, bots }));
    games.push(...(await Promise.all(batch)));
  }
  await client.dispose();
  return /** @type {{ game: { id: string }, seats: { token: string }[] }[]} */ (games);
}

const p99 = (/** @type {number[]} */ waits) =>
  waits.toSorted((a, b) => a - b)[Math.floor(waits.length * 0.99)] ?? NaN;

/** Plays a duel against a bot, and times each move's answer and the return of the turn. */
async function playDuel(/** @type {string} */ url, seconds = SECONDS) {
  const [created] = await createGames(url, 'duel', ['blue']);
  const id = created?.game.id;
  const { client, ask } = connect(url, created?.seats[0]?.token);
  const { notify, until } = watcher();
  let turns = 0;
  client.subscribe(
    { query: EVENTS, variables: { id } },
    {
      next({ data }) {
        if (Object(data).gameEvents.character === 'r0') turns++;
        notify();
      },
      error: console.error,
      complete() {},
    },
  );
  await until(() => turns === 1);
  const [answers, replies] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (
    const end = performance.now() + seconds * 1000;
    performance.now() < end;
    await sleep(PAUSE_MS)
  ) {
    const start = performance.now();
    await ask(ACT, { id });
    answers.push(performance.now() - start);
    await until(() => turns > answers.length);
    replies.push(performance.now() - start);
  }
  await client.dispose();
  return { moves: answers.length, answer: p99(answers), reply: p99(replies) };
}

/** Stops the process again and again, until that catches it inside a commit with a game locked. */
async function pauseInCommit(/** @type {number} */ pid, /** @type {string} */ database) {
  const admin = new pg.Client(database);
  await admin.connect();
  const holding = `select 1 from pg_stat_activity where state = 'idle in transaction' and backend_xid is not null`;
  for (; ; await sleep(Math.random() * 10)) {
    process.kill(pid, 'SIGSTOP');
    await sleep(50);
    const [first] = (await admin.query(`${holding} and now() - state_change > '40 ms'`)).rows;
    if (first) return admin.end();
    process.kill(pid, 'SIGCONT');
  }
}

async function botMoves(/** @type {string} */ url) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(/^turnwright_bot_moves_total (\d+)/m.exec(metrics)?.[1]);
}

/** @typedef {Awaited<ReturnType<typeof startProcess>>} Server */

/**
 * One row: the duel on an idle server, and on the same server once `disturb` has run.
 * @param {Server} server
 * @param {() => Promise<unknown>} disturb
 */
async function compare(server, disturb) {
  await playDuel(server.url, WARM_UP_SECONDS);
  const idle = await playDuel(server.url);
  await disturb();
  const before = await botMoves(server.url);
  const beside = await playDuel(server.url);
  return {
    moves: beside.moves,
    "neighbours' moves": (await botMoves(server.url)) - before - beside.moves,
    'answer, idle': rounded(idle.answer),
    answer: rounded(beside.answer),
    'reply, idle': rounded(idle.reply),
    reply: rounded(beside.reply),
    'worse ratio': rounded(Math.max(beside.answer / idle.answer, beside.reply / idle.reply)),
  };
}

export async function benchWaits() {
  const { findPostgres, startPostgres } = createRequire(import.meta.url)(
    inRepository('apps/api/test/support/postgres.cjs'),
  );
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-bench-'));
  const rules = join(folder, 'waits.json');
  writeFileSync(rules, JSON.stringify(RULES));
  /** @type {<T>(database: string, use: (server: Server) => Promise<T>) => Promise<T>} */
  const withServer = async (database, use) => {
    const flags = ['--port=0', '--rate-limit=0', `--database=${database}`, `--rules=${rules}`];
    const server = await startProcess(pathToFileURL(CLI), ['serve', ...flags]);
    return use(server).finally(() => server.stop('SIGKILL'));
  };
  const besideBots = (/** @type {string} */ encounter, /** @type {number} */ count) =>
    withServer(join(folder, `${encounter}.sqlite`), (server) =>
      compare(server, () => createGames(server.url, encounter, ['red', 'blue'], count)),
    );
  const besidePaused = (/** @type {string} */ database) =>
    withServer(database, (server) =>
      withServer(database, (other) =>
        compare(server, async () => {
          await createGames(other.url, 'duel', ['red', 'blue'], 5);
          await pauseInCommit(other.pid, database);
        }),
      ),
    );

  const bin = findPostgres();
  const postgres = bin && (await startPostgres(bin));
  try {
    const rows = {
      '100 against 100': await besideBots('war', 1),
      '1,000 games between bots': await besideBots('duel', 1000),
      ...(postgres && {
        'a process paused in a commit': await besidePaused(`${postgres.url}/postgres`),
      }),
    };
    console.log("\nA duel's p99 waits in ms, beside each neighbour");
    console.table(rows);
    if (!postgres) console.log('PostgreSQL is not installed, so its row is missing.');
  } finally {
    postgres?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
