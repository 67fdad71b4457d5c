import { execFileSync } from 'node:child_process';
import { lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, startTurnwright, turnwright } from './cli.js';

const RULES = `format: 1
turns: { initiative: d20 }
constants: { bearHealth: 60 }
stats: { might: 2 * level }
classes:
  hero: { stats: { maxHealth: 20 + 10 * level }, actions: [hit], tactics: [{ use: hit }] }
  bear: { stats: { maxHealth: bearHealth }, actions: [hit], tactics: [{ use: hit }] }
actions:
  hit: { effects: [{ damage: d20 + user.might }] }
encounters:
  den:
    teams:
      us: &heroes
        - { name: Ada, class: hero, level: 1 }
      them: [{ class: bear }]
  cave: { teams: { us: *heroes, them: [{ class: bear }] } }
`;
const QUICK = '--rules rules.yaml --battles 300 --threads 1';

function folder(files = {}) {
  const cwd = scratch({ 'rules.yaml': RULES, ...files });
  const run = (line: string) => turnwright(line.split(' '), { cwd });
  return { cwd, run, read: () => readFileSync(join(cwd, 'rules.yaml'), 'utf8') };
}

describe('tune --write', () => {
  it.each([
    ['--vary classes.hero.stats.maxHealth=10..200', "'20 + 10 * level'. Put a constant"],
    ['--vary classes.hero.stats.might=1..20', "'2 * level'"],
    ['--vary classes.bear.stats.maxHealth=10..200', 'Vary constants.bearHealth'],
    [
      '--vary constants.bearHealth=10..200 --set stats.might=50',
      '--set changes the rules for this run only',
    ],
  ])('refuses %s', (flags, problem) => {
    const { run, read } = folder();
    expect(run(`tune den ${QUICK} --write ${flags}`)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(problem),
    });
    expect(read()).toBe(RULES);
  });

  it('leaves a file alone that a spreadsheet has open', () => {
    const { run, read } = folder({ '.~lock.rules.yaml#': '' });
    const { status, stderr } = run(`tune den ${QUICK} --write --vary constants.bearHealth=10..200`);
    expect([status, stderr, read()]).toEqual([1, expect.stringContaining('has it open'), RULES]);
  });

  it.each([
    ['den', 'cave'],
    ['cave', 'den'],
  ])('gives %s what was measured under an anchor, and leaves %s as it was', (tuned, other) => {
    const { run } = folder();
    const winRate = (key: string, seed: string) =>
      JSON.parse(run(`simulate ${key} ${QUICK} --json --seed ${seed}`).stdout).teams.us.winRate;
    const before = winRate(other, '1');
    const found = run(
      `tune ${tuned} ${QUICK} --vary encounters.${tuned}.teams.us.Ada.level=1..9 --write --json`,
    );
    const { written, verdicts } = JSON.parse(found.stdout);
    expect([written, winRate(tuned, '1-fresh'), winRate(other, '1')]).toEqual([
      true,
      verdicts[0].estimate,
      before,
    ]);
    expect(verdicts[0].estimate).toBeGreaterThan(before + 0.2);
  });
});

it.each(['export --rules rules.yaml --out', 'play --rules rules.yaml den --save'])(
  '`%s` leaves a pipe and a link that leads nowhere as they are',
  (line) => {
    const { cwd, run } = folder();
    execFileSync('mkfifo', [join(cwd, 'pipe')]);
    symlinkSync('gone/game', join(cwd, 'link'));
    expect(run(`${line} pipe`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a device or a pipe'),
    });
    expect(run(`${line} link`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('leads nowhere'),
    });
    expect([
      lstatSync(join(cwd, 'pipe')).isFIFO(),
      lstatSync(join(cwd, 'link')).isSymbolicLink(),
    ]).toEqual([true, true]);
  },
);

describe('two runs on one save', () => {
  const PLAY = 'play den --rules rules.yaml --seed 1 --save game.json'.split(' ');
  const STURDY = { 'rules.yaml': RULES.replace('20 + 10 * level', '900') };
  const story = (cwd: string) => turnwright(['replay', 'game.json'], { cwd }).stdout;

  it.each(['wait\n', 'undo\n', ''])(
    "the one that is behind keeps the other's game, given %j",
    async (input) => {
      const { cwd } = folder(STURDY);
      const behind = startTurnwright(PLAY, { cwd });
      behind.child.stdin.write('wait\ninfo\n');
      await behind.until('Might');
      turnwright(PLAY, { cwd, input: 'hit\n'.repeat(20) });
      const finished = story(cwd);
      behind.child.stdin.end(input);
      expect(await behind.exited).toBe(input ? 1 : 0);
      expect(behind.printed.stderr.includes('another run has played on')).toBe(input !== '');
      expect([story(cwd), finished]).toEqual([finished, expect.not.stringContaining('goes on')]);
    },
  );

  it('one plays on when the other has only left', async () => {
    const { cwd } = folder(STURDY);
    const first = startTurnwright(PLAY, { cwd });
    first.child.stdin.write('wait\ninfo\n');
    await first.until('Might');
    const second = startTurnwright(PLAY, { cwd });
    await second.until('move?');
    first.child.stdin.end();
    await first.exited;
    second.child.stdin.end('hit\n');
    expect([await second.exited, story(cwd)]).toEqual([0, expect.stringContaining('Ada uses Hit')]);
  });
});

it('plays on a save whose rules have a slip', () => {
  const { cwd, run } = folder();
  run('play den --rules rules.yaml --seed 1 --save game.json');
  const file = join(cwd, 'game.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('d20 + user.might', '7 + 2-6'));
  const { stdout } = turnwright(['play', '--save', 'game.json'], { cwd, input: 'hit\n' });
  expect(stdout).toContain('Bear takes 3 damage');
});

it('keeps a name from being a formula where a spreadsheet splits on semicolons', () => {
  const { run } = folder({
    'rules.yaml': RULES.replace('name: Ada', `id: a, name: 'x;=4+4; "@y'`),
  });
  const { stdout } = run(`simulate den ${QUICK} --table characters`);
  expect(stdout).toContain(`"x;'=4+4;' ""@y"`);
});
