import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listGames } from '../src/baselines/games.js';
import { BASELINES, stillHolds } from '../src/baselines/index.js';

const root = join(__dirname, '../..');
const read = (file) => readFileSync(join(root, 'tools/baselines', file), 'utf8');

// An addition can break too, such as a new field that is required. So each needs `npm run baselines`.
it.each(Object.entries(BASELINES))(
  'keeps to %s',
  (file, list) => {
    const [promised, now] = [read(file).trimEnd().split('\n'), list(root)];
    expect({
      broken: promised.filter((line) => !stillHolds(line, now)),
      added: now.filter((line) => !promised.includes(line)),
    }).toEqual({ broken: [], added: [] });
  },
  300_000,
);

it('plays every pinned game, and keeps every layout', () => {
  expect(listGames(root)).toEqual(read('games.txt').trimEnd().split('\n'));
});

it.each([
  ['A.b: "x" | "y"', 'A.b: "x" | "z" | "y"', true],
  ['tune <encounter>', 'tune [encounter]', true],
  ['tune [encounter]', 'tune <encounter>', false],
  ['A.b: "x" | "y"', 'A.b: "x"', false],
  ['A.b: number', 'A.b: number | null', false],
  ['A.b: number', 'A.b?: number | undefined', false],
])('takes %s to hold as %s: %s', (promised, now, holds) => {
  expect(stillHolds(promised, [now])).toBe(holds);
});
