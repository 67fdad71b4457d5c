import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch, startTurnwright, turnwright } from './cli.js';

const manual = readFileSync(join(ROOT, 'docs/sheets.md'), 'utf8');
const block = (language: string) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
const SHEET = block('csv').replaceAll('\n', '\r\n');
const game = () => scratch({ 'game/rules.yaml': block('yaml'), 'game/monsters.csv': SHEET });
const RULES = ['--rules', 'game/rules.yaml'];

it("tunes the manual's example, and changes that one cell", () => {
  const cwd = game();
  const flags =
    '--vary classes.troll.stats.maxHealth=5..60 --battles 300 --threads 1 --write --json';
  const { stdout, stderr } = turnwright(['tune', 'bridge', ...RULES, ...flags.split(' ')], { cwd });
  const { values, written } = JSON.parse(stdout);
  expect([written, stderr]).toEqual([
    true,
    expect.stringMatching(/Wrote the value to game.monsters.csv.\n$/),
  ]);
  expect(readFileSync(join(cwd, 'game/monsters.csv'), 'utf8')).toBe(
    SHEET.replace(';84;', `;${values[0].value};`),
  );
  expect(readFileSync(join(cwd, 'game/rules.yaml'), 'utf8')).toBe(block('yaml'));
});

it('plays on from a save when the sheet has gone', () => {
  const cwd = game();
  turnwright(['play', ...RULES, '--save', 'game.json'], { cwd });
  rmSync(join(cwd, 'game/monsters.csv'));
  const { stdout } = turnwright(['play', '--save', 'game.json'], { cwd, input: '1\n'.repeat(50) });
  expect(stdout).toMatch(/Troll[^]*You lose\.\n$/);
  expect(turnwright(['check', 'game/rules.yaml'], { cwd }).stderr).toContain(
    "cannot read './monsters.csv': no such file or folder",
  );
});

it('serves the merged rules', async () => {
  const args = ['serve', ...RULES, '--port', '0', '--database', 'games.sqlite'];
  const { child, until, printed, exited } = startTurnwright(args, { cwd: game() });
  try {
    await until('Games:');
    const response = await fetch(/http\S+graphql/.exec(printed.stdout)![0], {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: '{ ruleset(key: "rules") { classes { name } } }' }),
    });
    expect(await response.text()).toContain('Giant Rat');
  } finally {
    child.kill();
    await exited;
  }
});

it('says that a sheet is no rules file', () => {
  const { status, stderr } = turnwright(['check', 'monsters.csv']);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('tables: { classes: monsters.csv }'),
  ]);
});
