import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, turnwright } from './cli.js';

/** The hero strikes first, for its level, and survives two blows. So it must be level 10 to fell 30 health. */
const RULES = `format: 1
name: <b>Ladder</b>
classes:
  hero: { stats: { maxHealth: 3 }, actions: [hit, hum] }
  wall: { stats: { maxHealth: 30 }, actions: [hit] }
actions:
  hit: { effects: [{ damage: user.level }] }
  hum: { target: self, effects: [] }
encounters:
  low: { teams: { us: [{ class: hero }], them: [{ class: wall }] } }
  high: { teams: { us: [{ class: hero }], them: [{ class: wall, stats: { maxHealth: 900 } }] } }
`;

function lab(files = {}) {
  const cwd = scratch({ 'rules.yaml': RULES, ...files });
  const run = (line: string, input = '') => turnwright(line.split(' '), { cwd, input });
  return {
    run,
    json: (line: string) => JSON.parse(run(`${line} --json --threads 1`).stdout),
    read: (file: string) => readFileSync(join(cwd, file), 'utf8'),
  };
}

it('finds each fair level, or says that there is none', () => {
  const { json, run } = lab();
  const asked = 'simulate --rules rules.yaml --fair-level 70%';
  expect(json(asked).encounters).toMatchObject([
    { encounter: 'low', level: 10, winRate: 1, health: expect.closeTo(1 / 3) },
    { encounter: 'high', level: null },
  ]);
  expect(run(asked).stdout).toMatch(/high +>99 .*never/);
});

it('writes a report with its findings first, which keeps names as text and replaces only a report', () => {
  const { run, read } = lab();
  expect(run('report --rules rules.yaml').stdout).toContain('at level 10');
  const page = read('report.html');
  expect(page.indexOf('never used Hum')).toBeGreaterThan(0);
  expect(page.indexOf('never used Hum')).toBeLessThan(page.indexOf('<table'));
  expect(page).not.toMatch(/<b>Ladder|<script|(src|href)="http/);
  expect(run('report --rules rules.yaml').status).toBe(0);
  expect(run('report --rules rules.yaml --out rules.yaml').status).not.toBe(0);
  expect(read('rules.yaml')).toBe(RULES);
});

it('plays a party from a file, and names a file that holds none', () => {
  const { json, run } = lab({ 'party.yaml': '- { class: hero, level: 10 }', 'notes.txt': 'hello' });
  expect(json('simulate low --rules rules.yaml').teams.us.winRate).toBe(0);
  expect(json('simulate low --rules rules.yaml --party party.yaml').teams.us.winRate).toBe(1);
  expect(run('simulate low --rules rules.yaml --party notes.txt').stderr).toMatch(
    /notes.txt.*exported hero/,
  );
});

it('plays on from a save', () => {
  const { json, run } = lab();
  run('play low --rules rules.yaml --level 10 --save game.json', 'wait\nquit\n');
  expect(json('simulate --from game.json').teams.us.winRate).toBe(0);
  run('play low --rules rules.yaml --level 10 --save other.json', 'hit\nquit\n');
  expect(json('simulate --from other.json').teams.us.winRate).toBe(1);
});
