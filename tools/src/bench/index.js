// `npm run bench` runs every benchmark, and `npm run bench -- duel` only those named.
import { availableParallelism, cpus } from 'node:os';
import { benchAdventure } from './adventure.js';
import { benchDuel, benchThreads } from './duel.js';
import { benchCampaign } from './campaign.js';
import { benchLadder } from './ladder.js';
import { benchPokemon } from './pokemon.js';
import { benchQuestions } from './questions.js';
import { benchScripts } from './scripts.js';
import { benchServer } from './server.js';
import { benchWaits } from './server-waits.js';

const BENCHMARKS = new Map(
  Object.entries({
    scripts: benchScripts,
    duel: benchDuel,
    threads: benchThreads,
    adventure: benchAdventure,
    questions: benchQuestions,
    pokemon: benchPokemon,
    campaign: benchCampaign,
    ladder: benchLadder,
    server: benchServer,
    waits: benchWaits,
  }),
);

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  console.error(
    `There is no benchmark '${unknown}'. Choose from: ${[...BENCHMARKS.keys()].join(', ')}`,
  );
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, bench] of BENCHMARKS)
  if (named.length === 0 || named.includes(name)) await bench();
