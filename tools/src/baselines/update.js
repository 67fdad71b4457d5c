// `npm run baselines` rewrites the reports of the public interfaces, and `-- games.txt` only the files named.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listGames } from './games.js';
import { baselinesOf } from './index.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const reports = new Map(baselinesOf(root));
// Seeded games should not change, so they are rewritten only when named.
const all = new Map(reports).set('games.txt', () => `${listGames(root).join('\n')}\n`);
const named = process.argv.slice(2);

for (const file of named.length > 0 ? named : reports.keys()) {
  try {
    const text = all.get(file);
    if (!text) throw new Error(`There is no '${file}'. Choose from: ${[...all.keys()].join(', ')}`);
    writeFileSync(join(root, 'tools/baselines', file), text());
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
  }
}
