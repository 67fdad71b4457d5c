// The server workload: fifty reference duels at once on 100 WebSockets, against boardgame.io.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FIREBALL_COST, PAIRINGS } from './rival-duel.js';
import { benchHistory } from './server-history.js';
import { startRival } from './server-rival.js';
import { startTurnwright } from './server-turnwright.js';

const GAMES = 50;
const WARM_UP_WAVES = 6;
const WAVES = 10;

/** @typedef {Awaited<ReturnType<typeof startRival>>} Server */

/**
 * Plays one side to the end, adding each move's latency. A seed gives the same duel on any server.
 * @param {import('./server-process.js').Player} player
 * @param {number} seed
 * @param {number[]} latencies
 */
async function playSide(player, seed, latencies) {
  for (let hero = await player.turn(); hero; hero = await player.turn()) {
    seed = (Math.imul(seed, 0x2c9277b5) + 0x6d2b79f5) | 0;
    const start = performance.now();
    await player.move(hero.mana >= FIREBALL_COST && seed < 0 ? 'fireball' : 'attack');
    latencies.push(performance.now() - start);
  }
}

/**
 * Creating the games and connecting to them is not counted.
 * @param {Server} server
 * @param {number} wave
 */
async function playWave(server, wave) {
  const pairings = Array.from({ length: GAMES }, (_, i) => (wave * GAMES + i) % PAIRINGS.length);
  const duels = pairings.map((i) => server.openDuel(PAIRINGS[i] ?? ['', '']));
  const players = (await Promise.all(duels)).flat();
  /** @type {number[]} */
  const latencies = [];
  const before = await server.cpuSeconds();
  await Promise.all(players.map((player, i) => playSide(player, wave * 1000 + i, latencies)));
  const cpu = (await server.cpuSeconds()) - before;
  for (const player of players) player.leave();
  return { cpu, latencies };
}

/** @param {Awaited<ReturnType<typeof playWave>>[]} waves */
function summarise(waves) {
  const latencies = waves.flatMap((wave) => wave.latencies).sort((a, b) => a - b);
  const cpu = waves.reduce((sum, wave) => sum + wave.cpu, 0);
  const at = (/** @type {number} */ share) =>
    Math.round(latencies[Math.floor(latencies.length * share)] ?? 0);
  const moves = latencies.length;
  return { moves, 'a CPU-second': Math.round(moves / cpu), 'p50 ms': at(0.5), 'p99 ms': at(0.99) };
}

/**
 * One server's waves follow each other with no pause. In turns with the others', each would be a
 * short burst after seconds of idleness, which costs more than sustained play does.
 * @param {Server} server
 */
async function measure(server) {
  const waves = [];
  for (let wave = 0; wave < WARM_UP_WAVES + WAVES; wave++) waves.push(await playWave(server, wave));
  return summarise(waves.slice(WARM_UP_WAVES));
}

/** Prints its tables. Throws if the servers did not play the same number of moves. */
export async function benchServer() {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-bench-'));
  /** @type {Server[]} */
  const servers = [];
  try {
    const turnwright = await startTurnwright(join(folder, 'games.sqlite'));
    servers.push(turnwright);
    servers.push(await startRival(join(folder, 'flat-file')));
    servers.push(await startRival());
    const results = [];
    for (const server of servers) results.push(await measure(server));
    const [ours, flatFile, memory] = results;
    if (!ours || ours.moves !== flatFile?.moves) throw new Error('the servers played other duels');
    console.log(`\n${GAMES} duels at once on ${2 * GAMES} WebSockets, ${WAVES} times over`);
    console.table({
      'turnwright, SQLite, durable': ours,
      'boardgame.io, FlatFile': flatFile,
      'boardgame.io, in memory': memory,
    });
    const ratio = (ours['a CPU-second'] / flatFile['a CPU-second']).toFixed(2);
    console.log(`${ratio} times FlatFile's moves a server CPU-second.`);
    await benchHistory(turnwright);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}
