// The built server as a process of its own, with the test rules. Its options come as JSON.
import { readFileSync } from 'node:fs';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { startServer } from '../../dist/index.js';

const load = (key) => [
  key,
  loadRuleset(readFileSync(new URL(`${key}.yaml`, import.meta.url))).ruleset,
];
const options = { port: 0, rateLimit: 0, rulesets: new Map(['brawl', 'trek', 'market'].map(load)) };
const server = await startServer({ ...options, ...JSON.parse(process.argv[2]) });
process.on('SIGTERM', () => server.close());
console.log(server.url);
