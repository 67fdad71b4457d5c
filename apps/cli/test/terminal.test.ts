import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { rulesets } from '@turnwright/game-core';
import { homeIn, startTurnwright, turnwright } from './cli.js';

const [UP, DOWN, RIGHT, ENTER, ESCAPE] = ['\x1b[A', '\x1b[B', '\x1b[C', '\r', '\x1b'];
const RESTORED = '\x1b[?25h\x1b[?1049l';
const PLAY = ['play', '--rules', join(__dirname, 'fixtures/duel.yaml'), '--seed', '1'];
const terminal = (NO_COLOR?: string) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'fixtures/pretend-terminal.cjs'))}`,
  TERM: 'xterm',
  NO_COLOR,
});
const framesOf = (stdout: string) =>
  stdout.split(RESTORED)[0].split('\x1b[H').slice(1).map(stripVTControlCharacters);
const hasColour = (stdout: string) => stdout.split('\x1b').some((part) => /^\[\d+m/.test(part));

it('is played with the arrow keys, from the menu to the verdict', async () => {
  const { child, until, printed, exited } = startTurnwright(PLAY, { env: terminal() });
  const press = async (keys: string, awaited: string) => {
    printed.stdout = '';
    child.stdin.write(keys);
    await until(awaited);
    return stripVTControlCharacters(printed.stdout);
  };
  await until('choose an encounter');
  expect(await press(DOWN + UP + ENTER, "Una's turn")).toContain('[Una] › Rat 1 › Rat 2');
  expect(await press(RIGHT, 'Nova costs 99 mana, and Una has 10')).toContain('❯ × Nova');
  await press(ENTER + DOWN + ENTER, 'how much?');
  await press(`6${ENTER}`, 'on whom?');
  await press(ESCAPE, 'how much?');
  expect(await press(ENTER, '100% to hit for 12 damage')).toContain('» Rat 1');
  expect(await press(ENTER, "Una's turn")).toMatch(/Rat 1 +░+ +0\/12 −12 +Defeated/);
  await press('l', 'Base: 12');
  await press('qi', 'Una, level 1 Hero');
  await press(`q${UP}${UP}${UP}${ENTER}${ENTER}`, 'Round 3');
  await press(ENTER + ENTER, 'You win!');
  expect(hasColour(printed.stdout)).toBe(true);
  await press(ENTER, RESTORED);
  expect(await exited).toBe(0);
});

it("forecasts a blow's conditions too", () => {
  const { stdout } = turnwright(['play', 'quest', '--seed', '1'], {
    input: `${ENTER}${ENTER}${DOWN}${ENTER}\x03`,
    env: terminal('1'),
  });
  expect(framesOf(stdout).at(-1)).toMatch(/90% to hit for .* damage .*\. Poisoned \(90%\)\./);
});

it('fits a horde and a hostile name on the screen, and obeys NO_COLOR', () => {
  const input = `${ENTER}${UP}\x03`;
  const { stdout, status } = turnwright([...PLAY, 'horde'], { input, env: terminal('1') });
  const frame = framesOf(stdout).at(-1)!;
  const widthOf = (row: string) => row.replace(/\p{Script=Han}/gu, '..').length;
  expect(frame).toContain('» Rat 40');
  expect(frame).toContain('❯ Rat 40');
  expect(
    frame
      .split('\r\n')
      .map(widthOf)
      .filter((width) => width <= 80),
  ).toHaveLength(24);
  expect([status, hasColour(stdout), stdout.includes('\x1b[2J')]).toEqual([0, false, false]);
  expect(stdout.endsWith(RESTORED)).toBe(true);
});

it('asks before it drops a game that cannot be kept, and puts the terminal back when killed', async () => {
  const { child, until, printed, exited } = startTurnwright([...PLAY, 'cellar'], {
    env: { ...terminal(), ...homeIn(__filename) },
  });
  child.stdin.write('\x03');
  await until('This game is not saved');
  child.kill('SIGTERM');
  await exited;
  expect(printed.stdout.endsWith(RESTORED)).toBe(true);
});

it("spells out a script's control characters for a terminal, and only there", () => {
  const input = 'hero mage|\x1b[2J\nlevel \x1b[2J';
  expect(turnwright(['run'], { input, env: terminal() }).stdout).toBe(
    '\\u001b[2J reached level 2!\n',
  );
  expect(turnwright(['run'], { input }).stdout).toBe('\x1b[2J reached level 2!\n');
});

it('opens with what the fight is about, and shows a long menu whole', () => {
  const { description } = rulesets.adventure.encounters.get('rescue')!;
  const args = ['play', 'rescue', '--seed', '3'];
  const [frame] = framesOf(turnwright(args, { input: '\x03', env: terminal('1') }).stdout);
  for (const text of [frame, turnwright(args).stdout])
    expect(text.replace(/\s+/g, ' ')).toContain(description);
  expect(frame).toMatch(/× Attack[^]*Drink Potion/);
  expect(frame).not.toMatch(/[↑↓]/);
});

it('marks the way to the rows of a menu that do not fit', () => {
  const arrows = (keys: string) => {
    const { stdout } = turnwright([...PLAY, 'horde'], { input: `${keys}\x03`, env: terminal('1') });
    return framesOf(stdout).at(-1)!.match(/[↑↓]/g);
  };
  expect(arrows(ENTER)).toEqual(['↓']);
  expect(arrows(ENTER + DOWN.repeat(6))).toEqual(['↑', '↓']);
});

/** A game on the full screen, and a way to press keys and read what comes of them. */
function onScreen(...args: string[]) {
  const game = startTurnwright(['play', ...args, '--seed', '1'], {
    cwd: join(__dirname, 'fixtures'),
    env: terminal('1'),
  });
  const press = async (keys: string, awaited: string) => {
    game.printed.stdout = '';
    game.child.stdin.write(keys);
    await game.until(awaited);
    return framesOf(game.printed.stdout);
  };
  return { ...game, press };
}

it('shows a round of chosen moves one turn at a time', async () => {
  const { press, exited } = onScreen('--rules', 'coven.yaml');
  await press('', 'Ada chooses');
  await press(ENTER, '✓ Call');
  const [first] = (await press(ENTER, "'s turn")).slice(-1);
  expect(first).toContain('Ada summons');
  expect(first).not.toContain('Bea summons');
  await press(ENTER, 'Round 2');
  await press('qq', RESTORED);
  expect(await exited).toBe(0);
});

it('plays a campaign through its shop, gear, spoils and a retry', async () => {
  const { press, exited } = onScreen('trek', '--rules', 'trek.yaml');
  await press('', 'A pedlar waits.');
  await press(ENTER, 'Bag: Axe');
  await press(DOWN + ENTER + ENTER, 'Might 10 → 15');
  await press(ENTER, 'Una equips Axe');
  await press(UP + ENTER, 'Fight: Alley');
  await press(ENTER + ENTER, "Una's turn");
  await press(ENTER + ENTER, 'You win!');
  await press(ENTER, 'Una reaches level 2');
  await press(ENTER, 'Level 2 (20/100)');
  await press(ENTER + ENTER, 'Thug uses Stab');
  await press(ENTER + ENTER + ENTER + ENTER, 'Fight: Alley');
  await press(ENTER + ENTER, 'You lose.');
  await press(ENTER, 'Go back and try again');
  await press(DOWN + ENTER, 'The campaign is lost.');
  expect(await exited).toBe(0);
});
