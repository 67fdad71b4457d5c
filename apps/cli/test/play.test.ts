import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '@turnwright/game-core';
import { scratch, startTurnwright, turnwright } from './cli.js';

const fixture = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const DUEL = ['play', 'cellar', '--rules', join(__dirname, 'fixtures/duel.yaml'), '--seed', '1'];
const FIRST_MOVES = '1\n'.repeat(400);

describe('in plain lines', () => {
  it('takes moves by name or number, and says why one will not do', () => {
    const input = 'HEX rat 2\nnova\njba\njab\n99\nslip\nbolt Rat 1 power=6\n1\n1\n';
    const { status, stdout, stderr } = turnwright(DUEL, { input });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Rat 2 +█+ 12\/12 +Cursed \(2\)/);
    expect(stdout).toContain('Order: [Una] › Rat 1 › Rat 2');
    expect(stdout).toContain('[-] Hex: Hex is ready in 3 turns');
    expect(stdout).toContain('Rat 1 is defeated!');
    expect(stdout).toMatch(/You win!\n$/);
    expect(stderr.trimEnd().split('\n')).toEqual([
      '<stdin>:2: Nova costs 99 mana, and Una has 10',
      "<stdin>:3: unknown action 'jba'. Did you mean 'jab'?",
      '<stdin>:4: Jab needs a target: a living enemy',
      "<stdin>:5: there is no move '99'. Choose from 1 to 4",
      expect.stringContaining('<stdin>:6: the rules are at fault in actions.slip'),
    ]);
  });

  it.each([...rulesets.adventure.encounters.keys()])('plays %s to its end in 80 columns', (key) => {
    const input = `${key}\n${FIRST_MOVES}`;
    const { status, stdout } = turnwright(['play', '--seed', '1'], { input, env: { CI: '1' } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/(You win!|You lose\.|A draw\.)\n$/);
    expect(stdout.split('\n').filter((line) => line.length > 80 || line.includes('\x1b'))).toEqual(
      [],
    );
  });

  it('gives the player the team that is asked for', () => {
    const { stdout } = turnwright(['play', 'lesson', '--team', 'monsters', '--bot', 'greedy']);
    expect(stdout).toContain('Monsters (you)');
    expect(stdout).toContain("Orc's move?");
  });

  it('stops at a fault that a bot runs into, and names it', () => {
    const { status, stderr } = turnwright([...DUEL, '--team', 'rats']);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^the rules are at fault in actions.slip.*\n$/);
  });

  it.each([
    ['lessno', "Did you mean 'lesson'?"],
    ['lesson --team heros', "Did you mean 'heroes'?"],
    ['lesson --bot gredy', "Did you mean 'greedy'?"],
    ['--rules adventrue', "Did you mean 'adventure'?"],
    ['--rules heroes', 'free turns'],
    ['lesson --save absent/game.json', 'no such file or folder'],
  ])('refuses `%s` in one line', (flags, problem) => {
    const { status, stderr } = turnwright(['play', ...flags.split(' ')], { cwd: scratch() });
    expect([status, stderr.split('\n').length]).toEqual([1, 2]);
    expect(stderr).toContain(problem);
  });
});

describe('a save', () => {
  const SAVE = ['--save', 'game.json'];
  const saveIn = (cwd: string) => readFileSync(join(cwd, 'game.json'), 'utf8');

  it('goes on after a kill exactly as an unbroken game does', async () => {
    const [whole, broken] = [scratch(), scratch()];
    const args = ['play', 'wolves', '--seed', '7', ...SAVE];
    turnwright(args, { cwd: whole, input: FIRST_MOVES });
    const { child, until, exited } = startTurnwright(args, { cwd: broken });
    child.stdin.write('1\n1\n1\n');
    await until('Round 2');
    child.kill('SIGKILL');
    await exited;
    expect(turnwright(args, { cwd: broken, input: FIRST_MOVES }).stdout).toContain('resumed');
    expect(saveIn(broken)).toBe(saveIn(whole));
    expect(readdirSync(whole)).toEqual(['game.json']);
  });

  it('of format 1 is told and played on, without its rules file', () => {
    const cwd = scratch({ 'game.json': fixture('format-1.save.json') });
    const told = turnwright(['replay', 'game.json', '--explain'], { cwd }).stdout;
    expect(told).toContain('Una uses Flame Blade on Ogre.');
    expect(told).toContain('Base: 15 · Armour: -2, to 13 · Total: 13');
    expect(told).toMatch(/The fight goes on\.\n$/);
    const { stdout } = turnwright(['play', ...SAVE], { cwd, input: FIRST_MOVES });
    expect(stdout).toMatch(/Ogre .* 44\/90 +Burning \(1\)/);
    expect(stdout).toMatch(/You win!\n$/);
    const { events } = JSON.parse(turnwright(['replay', 'game.json', '--json'], { cwd }).stdout);
    expect(events.at(-1)).toMatchObject({ type: 'gameEnded', winner: 'heroes' });
  });

  it('opens after an editor has sorted its keys and saved it as UTF-16', () => {
    const sorted = JSON.parse(fixture('format-1.save.json'), (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(
            Object.keys(value)
              .sort()
              .map((key) => [key, value[key]]),
          )
        : value,
    );
    const text = `\ufeff${JSON.stringify(sorted, null, 2)}`;
    const cwd = scratch({ 'game.json': Buffer.from(text, 'utf16le') });
    expect(turnwright(['play', ...SAVE], { cwd }).stdout).toContain('44/90');
  });

  const good = JSON.parse(fixture('format-1.save.json'));
  const changed = (fields: object) => JSON.stringify({ ...good, ...fields });
  it.each([
    ['not a saved game', 'Dear diary'],
    ['not a saved game', ''],
    ['not a saved game', '{"format":1}'],
    ['Upgrade Turnwright', changed({ format: 3 })],
    ['damaged', changed({}).slice(0, 500)],
    ['damaged (events.0', changed({ events: [null] })],
    ['damaged (rules', changed({ rules: '{}' })],
    ['damaged', changed({ state: { ...good.state, current: -1 } })],
    ['damaged', changed({ state: { ...good.state, characters: [] } })],
    ['nobody is to act', changed({ state: { ...good.state, round: 0, current: -1 } })],
    ["has the encounter 'bridge', not 'lesson'", changed({}), 'lesson'],
  ])('is never written over a file that is %s (%#)', (problem, contents, ...args) => {
    const cwd = scratch({ 'game.json': contents });
    const { status, stderr } = turnwright(['play', ...args, ...SAVE], { cwd, input: '1\n1\n' });
    expect([status, stderr.split('\n').length, saveIn(cwd)]).toEqual([1, 2, contents]);
    expect(stderr).toContain(problem);
  });

  it('is not begun when the player leaves at the menu', () => {
    const cwd = scratch();
    expect(turnwright(['play', ...SAVE], { cwd, input: 'quit\n' }).status).toBe(0);
    expect(existsSync(join(cwd, 'game.json'))).toBe(false);
  });
});
