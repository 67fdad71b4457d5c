import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { scratch, turnwright } from './cli.js';

const RULES = `format: 1
stats: { might: 2 * level }
actions:
  hit: { effects: [{ damage: d20 + user.might }] }
encounters:
  den: { teams: { us: [{ class: hero }], them: [{ class: bear }] } }
classes:
  hero: { actions: [hit] }
  bear: { actions: [hit] }
`;

function folder(files) {
  const cwd = scratch(files);
  return { cwd, run: (line: string) => turnwright(line.split(' '), { cwd }) };
}

it('prints the rules of a long sheet as a file that loads again', () => {
  const rows = Array.from(
    { length: 10_000 },
    (_, i) =>
      `Beast of the Long Grass ${i},${i + 1},2,"hit, hit",It waits in the long grass for those who stray from the path\n`,
  );
  const { cwd, run } = folder({
    'rules.yaml': `${RULES}tables: { classes: a.csv }`,
    'a.csv': `Name,Max Health,Might,Actions,Description\n${rows.join('')}`,
  });
  const { stdout } = run('rules rules.yaml');
  writeFileSync(join(cwd, 'all.yaml'), stdout);
  expect([stdout.length > 2e6, run('check all.yaml').status]).toEqual([true, 0]);
});

it('prints no rules that would be too large to load', () => {
  const column = 'x'.repeat(190);
  const rows = Array.from(
    { length: 10_000 },
    (_, i) => `m${i}${',1'.repeat(LIMITS.fileBytes / 1e6)}\n`,
  );
  const stats = Array.from({ length: LIMITS.fileBytes / 1e6 }, (_, i) => `${column}${i}`);
  const { run } = folder({
    'rules.yaml': `format: 1\nstats: { ${stats.map((stat) => `${stat}: 0`)} }\ntables: { classes: a.csv }`,
    'a.csv': `key,${stats}\n${rows.join('')}`,
  });
  expect(run('rules rules.yaml')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('would not load'),
  });
});
