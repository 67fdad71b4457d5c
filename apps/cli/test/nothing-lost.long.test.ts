import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, scratch, startTurnwright, turnwright } from './cli.js';

const RULES = `format: 1
constants: { antHealth: 30 }
classes:
  ant: { stats: { maxHealth: antHealth }, actions: [bite] }
  bee: { stats: { maxHealth: 40 }, actions: [bite] }
actions:
  bite: { effects: [{ damage: 1d6 }] }
encounters:
  duel: { teams: { red: [{ class: ant }], blue: [{ class: bee }] } }
`;
const read = (cwd: string, file: string) => readFileSync(join(cwd, file), 'utf8');

describe('when a write is cut short', () => {
  /** Runs a shell line in which no file may pass this many blocks of 1,024 bytes. */
  const limited = (blocks: number, line: string, cwd: string, input = '') =>
    spawnSync('bash', ['-c', `ulimit -f ${blocks}; "$0" "$1" ${line}`, process.execPath, BIN], {
      cwd,
      input,
      encoding: 'utf8',
    });
  const TOO_LARGE = /^\S+: the file would be larger than the system allows.*\n$/;
  const withoutWarnings = (stderr: string) => stderr.replace(/^.*: warning: .*\n/gm, '');
  const PLAY = 'play --rules rules.yaml --seed 1 --save game.json';

  it.each([
    'tune duel --rules rules.yaml --vary constants.antHealth=31..60 --battles 200 --threads 1 --write',
    'play --save game.json',
    'init new.yaml',
  ])('`%s` fails, and leaves the folder as it was', (line) => {
    const cwd = scratch({ 'rules.yaml': `${RULES}# ${'note '.repeat(300)}\n` });
    turnwright(PLAY.split(' '), { cwd, input: '1\n' });
    const contents = () => readdirSync(cwd).map((file) => [file, read(cwd, file)]);
    const before = contents();
    const { status, stderr } = limited(1, line, cwd, '1\n');
    expect([status, withoutWarnings(stderr)]).toEqual([1, expect.stringMatching(TOO_LARGE)]);
    expect(contents()).toEqual(before);
  });

  it('tune still tells the value that it found', () => {
    const cwd = scratch({ 'rules.yaml': `${RULES}# ${'note '.repeat(300)}\n` });
    const line =
      'tune duel --rules rules.yaml --vary constants.antHealth=31..60 --battles 200 --threads 1 --write';
    expect(limited(1, line, cwd).stdout).toMatch(/constants.antHealth = (3[6-9]|4[0-2]): red win/);
    expect(JSON.parse(limited(1, `${line} --json`, cwd).stdout)).toMatchObject({
      reached: true,
      written: false,
    });
  });

  it('a save keeps every move that was shown', () => {
    const cwd = scratch({ 'rules.yaml': RULES });
    const { status, stdout } = limited(6, PLAY, cwd, '1\n'.repeat(50));
    const told = turnwright(['replay', 'game.json'], { cwd }).stdout;
    const bites = (text: string) => text.match(/uses Bite/g)!.length;
    expect([status, bites(told)]).toEqual([1, bites(stdout)]);
  });

  it.each([
    'rules',
    'simulate lesson --battles 20 --threads 1 --json',
    'simulate --battles 5 --threads 1 --csv',
    'run script.txt',
    '--help',
  ])('`%s > file` fails', (line) => {
    const cwd = scratch({ 'script.txt': `hero mage|A\n${'status A\n'.repeat(50)}` });
    const { status, stderr } = limited(1, `${line} > out.txt`, cwd);
    expect([status, withoutWarnings(stderr)]).toEqual([1, expect.stringMatching(TOO_LARGE)]);
  });
});

it('adds to a save without writing its past again, and leaves one document', async () => {
  const cwd = scratch({ 'rules.yaml': RULES });
  const args = ['play', '--rules', 'rules.yaml', '--save', 'game.json'];
  const { child, until, exited } = startTurnwright(args, { cwd });
  // A run's first move is stored whole.
  child.stdin.write('1\n');
  await until('Round 2');
  const opening = read(cwd, 'game.json');
  child.stdin.write('1\n1\n');
  await until('Round 4');
  expect(read(cwd, 'game.json').startsWith(opening)).toBe(true);
  const running = turnwright(['replay', 'game.json', '--json'], { cwd }).stdout;
  child.stdin.end();
  await exited;
  expect(JSON.parse(read(cwd, 'game.json')).events).toEqual(JSON.parse(running).events);
});

it('takes a move back, in the save too', () => {
  const cwd = scratch({ 'rules.yaml': RULES });
  const play = (file: string, input: string) =>
    turnwright(['play', '--rules', 'rules.yaml', '--seed', '1', '--save', file], { cwd, input });
  play('straight.json', 'bite\nbite\n');
  const { stderr } = play('undone.json', 'undo\nbite\nwait\nundo\nbite\n');
  expect(stderr).toContain('<stdin>:1: there is no move to take back');
  expect(read(cwd, 'undone.json')).toBe(read(cwd, 'straight.json'));
});

it.each([
  ['tune lesson --vary a=1..2 --vary a=1..3', 'already given for a'],
  ['simulate --seed 1 --seed 2', '--seed is given twice'],
  ['player cast --cost 1 --cost 2', '--cost is given twice'],
  ['simulate --set a=1 --set a=2', 'already given for a'],
  ['simulate --sweep a=1..2 --sweep a=3..4', 'already given for a'],
  ['simulate --bot random --bot greedy', 'already given for every team'],
  ['simulate --bot red=random --bot red=greedy', 'already given for red'],
])('refuses `%s`', (line, problem) => {
  const { status, stderr } = turnwright(line.split(' '));
  expect([status, stderr]).toEqual([2, expect.stringContaining(problem)]);
});

it('spells out what could drive a terminal, in a way that YAML and JSON read back', () => {
  const name = 'A\u009b2J\u202e\x7f';
  const cwd = scratch({
    'rules.yaml': RULES.replace('class: ant', 'class: ant, name: "A\\u009b2J\\u202e\\x7f"'),
    'script.txt': `hero mage|${name}\nlevel ${name}\n`,
  });
  const run = (...args: string[]) => {
    const { stdout, stderr } = turnwright(args, { cwd });
    expect(stdout + stderr).toContain('\\u009b');
    expect(stdout + stderr).not.toMatch(/[\x7f-\x9f\u202e]/);
    return stdout;
  };
  const again = scratch({ 'again.yaml': run('rules', 'rules.yaml') });
  const flags = ['--rules', join(again, 'again.yaml'), '--battles', '1', '--threads', '1'];
  expect(JSON.parse(run('simulate', ...flags, '--json')).characters[0].name).toBe(name);
  expect(JSON.parse(run('run', 'script.txt', '--json')).characters[0].name).toBe(name);
  run('simulate', ...flags, '--table', 'characters');
  run('simulate', `--${name}`);
});

it('says in one line that a worker died', () => {
  const fixture = JSON.stringify(join(__dirname, 'fixtures/dying-worker.cjs'));
  const env = { NODE_OPTIONS: `--require ${fixture}` };
  const { status, stderr } = turnwright(['simulate', 'dragon', '--threads', '2'], { env });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^a worker thread stopped .*\n$/)]);
});

it('reads UTF-16 with no BOM, as rules and as a script', () => {
  const cwd = scratch({
    'rules.yaml': Buffer.from(`${RULES}name: Zoë\n`, 'utf16le'),
    'script.txt': Buffer.from('hero mage|Zoë\nlevel Zoë\n', 'utf16le'),
  });
  expect(turnwright(['rules', 'rules.yaml'], { cwd }).stdout).toContain('name: Zoë');
  expect(turnwright(['run', 'script.txt'], { cwd }).stdout).toBe('Zoë reached level 2!\n');
});
