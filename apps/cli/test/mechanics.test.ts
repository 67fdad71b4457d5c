import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, turnwright } from './cli.js';

const RULES = ['--rules', join(__dirname, 'fixtures/coven.yaml')];

it('shows pools, prices, choices, summons, cover and copies in plain lines', () => {
  const input = 'curse page\ncurse page\ncall\nwait\n';
  const { stdout } = turnwright(['play', ...RULES, '--seed', '1'], { input });
  expect(stdout).toContain('[1] Call (3 Rage, acts early (+1))');
  expect(stdout).toMatch(/Ada .* ✓ Curse on Page, Rage 4\/10/);
  expect(stdout).toContain('Choosing: Ada ✓ › [Bea] › Page › Knight');
  expect(stdout).toMatch(/Knight\s+steps\s+in\s+front\s+of\s+Page/);
  expect(stdout).toMatch(/Cursed from Ada,?\s+Cursed from Bea/);
  expect(stdout).toMatch(/Imp.* █+ 100\/100/);
});

it("gives a team's summons one row, in the report and in CSV", () => {
  const simulate = ['simulate', ...RULES, '--battles', '1', '--threads', '1'];
  expect(turnwright(simulate).stdout).toContain('Imp (4.0 summoned)');
  const [header, ...rows] = turnwright([...simulate, '--table', 'characters'])
    .stdout.trim()
    .split('\r\n')
    .map((row) => row.split(','));
  expect(rows.map((row) => row[header.indexOf('summoned')])).toEqual(['', '', '', '', '4']);
});

it('does not call odds exact when a stat is rolled', () => {
  const set = ['--set', 'classes.witch.stats.speed=3d6'];
  const odds = (...more) =>
    JSON.parse(turnwright(['odds', 'moor', ...RULES, ...more, '--json']).stdout);
  expect([odds().exact, odds(...set).exact]).toEqual([true, false]);
});

it('shows reserves, asks who replaces the fallen, and takes a name for it', () => {
  const duel = readFileSync(join(__dirname, '../../../examples/elemental-duel.yaml'), 'utf8');
  const cwd = scratch({ 'duel.yaml': duel.replaceAll('class: toad, level: 6', '$&, health: 1') });
  const input = 'wait\nstilt\nquit\n';
  const { stdout, stderr } = turnwright(['play', 'reeds', '--rules', 'duel.yaml', '--seed', '1'], {
    cwd,
    input,
  });
  expect(stderr).not.toContain('<stdin>');
  expect(stdout).toMatch(
    /In reserve: .*Cinder[^]*Who will take the place of Puddle\?[^]*Stilt comes on in place of Puddle/,
  );
});
