// Records what a release stores and serves, for test/released.test.ts to hold later ones to.
// Run it once for each release, after a build: `node scripts/write-fixtures.js 2.0`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { fileURLToPath } from 'node:url';
import { loadRuleset } from '@turnwright/game-core/yaml';
import Libsql from 'libsql';
import { startServer } from '../dist/index.js';
import { findPostgres, startPostgres } from '../test/support/postgres.cjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const release = process.argv[2];
if (!release) throw new Error('name the release, as in 1.0');
const folder = here(`../test/fixtures/${release}`);
const rulesets = new Map(
  ['brawl', 'trek', 'market'].map((key) => [
    key,
    loadRuleset(readFileSync(here(`../test/support/${key}.yaml`))).ruleset,
  ]),
);

// Long ago, so that the test finds an outage whenever it runs.
mock.timers.enable({ apis: ['Date'], now: Date.parse('2020-01-01') });
const HOUR = 3600;

/** What a test can read again, and expect to be the same. */
const READ = `version lastSequence turn undoDepth bots versus ruleset { key name } seats { team claimed }
  characters { id health mana level conditions { key turns } } history { command events { data } }
  createdAt updatedAt tags campaign { stage bag { key } items { key count } party { id level experience position talents { key } pools { key value } } }`;

const punch = { actor: 'ann', action: 'punch', target: 'bob' };
const script = 'hero mage|Ada\nhero rogue|Orc\nlearn Ada|Zap|20|25\ncast Ada|0|Orc\nlevel Nobody';
const heroes = [{ team: 'heroes', members: [{ class: 'warrior', name: 'Una', level: 9 }] }];

const slash = { actor: 'ann', action: 'slash', target: 'rat' };
const errand = { ruleset: 'trek', encounter: 'errand', bots: ['enemies'] };

/** On a road: the fight at hand is played to its end. */
const FIGHT = [];

// Each game is created, led to its place, and given one command, and `next` is for the test to send.
const GAMES = [
  {
    create: { ruleset: 'heroes' },
    command: ['applyScript', { script }],
    next: { actor: 'Ada', action: 'ability#1', target: 'Orc' },
  },
  {
    create: { ruleset: 'adventure', encounter: 'lesson', teams: heroes, bots: ['monsters'] },
    command: ['act', { actor: 'Una', action: 'wait' }],
    next: { actor: 'Una', action: 'attack', target: 'orc' },
  },
  {
    create: { ruleset: 'brawl', encounter: 'short', versus: true, bots: ['blue'] },
    command: ['act', punch],
    next: punch,
  },
  {
    create: { ...errand, tags: ['channel:🐉', 'season 1'] },
    // To the second fight, with a level gained and a sword in the bag.
    road: [['proceed'], FIGHT, ['choose', { option: 0 }], ['choose', { option: 1 }], ['proceed']],
    command: ['act', slash],
    next: slash,
  },
  {
    create: { ruleset: 'market', encounter: 'endless', bots: ['enemies'] },
    // Into a fight, with items, a limited stock, a talent and a reserve.
    road: [
      ['buy', { ware: 'tonic', count: 2 }],
      ['buy', { ware: 'sword' }],
      ['takeTalent', { character: 'bob', talent: 'brawn' }],
      ['proceed'],
      ['proceed'],
    ],
    command: ['act', { actor: 'ann', action: 'tonic' }],
    next: slash,
  },
];

async function record(database, runSql) {
  const server = await startServer({ port: 0, database, rulesets });
  const ask = async (query, variables, token = '') => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const body = JSON.stringify({ query, variables });
    const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body });
    const { data, errors } = await response.json();
    if (errors || data.it.refusal) throw new Error(JSON.stringify(errors ?? data.it.refusal));
    return data.it;
  };
  const mutate = (name, input, fields, token) => {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const query = `mutation ($input: ${type}!) { it: ${name}(input: $input) { ${fields} refusal { message } } }`;
    return ask(query, { input }, token);
  };
  const games = [];
  for (const [i, { create, road = [], command, next }] of GAMES.entries()) {
    mock.timers.tick(1000);
    const wish = { ...create, idempotencyKey: `the secret key of fixture ${i}` };
    const made = await mutate('createGame', wish, 'game { id } ownerToken seats { invite }');
    const [gameId, invite] = [made.game.id, made.seats[0]?.invite];
    const { token = made.ownerToken } = invite
      ? await mutate('claimSeat', { gameId, invite }, 'token')
      : {};
    const settled = async () => {
      const game = await ask(`{ it: game(id: "${gameId}") { ${READ} } }`);
      return (game.turn ?? next.actor) === next.actor ? game : settled();
    };
    for (const step of road) {
      if (step !== FIGHT) await mutate(step[0], { gameId, ...step[1] }, '', token);
      while (step === FIGHT && (await settled()).campaign.stage === 'fight')
        await mutate('act', { gameId, ...next }, '', token);
    }
    await settled();
    const sent = [command[0], { ...command[1], gameId, idempotencyKey: 'first' }];
    await mutate(...sent, '', token);
    games.push({ wish, gameId, token, sent, next, read: await settled() });
  }

  // Its party has been late once, and its clock runs again.
  mock.timers.tick(1000);
  const timed = { ...errand, turnSeconds: HOUR, tags: ['timed'] };
  const { game, seats } = await mutate('createGame', timed, 'game { id } seats { token }');
  // A jump of the date would be an outage.
  runSql(`update turnwright_games set deadline = updated_at where id = '${game.id}'`);
  const waiting = `{ it: game(id: "${game.id}") { version clock { team } } }`;
  for (let now; !(now?.version && now.clock.team);) now = await ask(waiting);
  await server.close();
  return [...games, { wish: timed, gameId: game.id, token: seats[0].token, next: slash }];
}

const scratch = mkdtempSync(join(tmpdir(), 'turnwright-'));
const bin = findPostgres();
const postgres = await startPostgres(bin);
try {
  const [file, address] = [join(scratch, 'games.sqlite'), `${postgres.url}/postgres`];
  const games = {
    fields: READ,
    sqlite: await record(file, (sql) =>
      new Libsql(file).exec(`pragma busy_timeout = 5000; ${sql}`),
    ),
    postgres: await record(address, (sql) => execFileSync(join(bin, 'psql'), ['-c', sql, address])),
  };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  new Libsql(file).exec(`vacuum into '${join(folder, 'games.sqlite')}'`);
  const dump = execFileSync(join(bin, 'pg_dump'), ['--no-owner', address], { encoding: 'utf8' });
  // An older psql does not know these two commands.
  writeFileSync(join(folder, 'games.sql'), dump.replace(/^\\(un)?restrict .*\n/gm, ''));
  writeFileSync(join(folder, 'games.json'), `${JSON.stringify(games)}\n`);
  copyFileSync(here('../schema.graphql'), join(folder, 'schema.graphql'));
} finally {
  postgres.stop();
  rmSync(scratch, { recursive: true });
}
