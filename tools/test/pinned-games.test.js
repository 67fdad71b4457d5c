import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listGames } from '../src/baselines/games.js';

const root = join(__dirname, '../..');

it('plays every pinned game, and keeps every layout', () => {
  const pinned = readFileSync(join(root, 'tools/baselines/games.txt'), 'utf8');
  expect(listGames(root)).toEqual(pinned.trimEnd().split('\n'));
});
