import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeIn, scratch, startTurnwright, turnwright } from './cli.js';

const road = (steps: string) => `format: 1
classes: { hero: { actions: [hit] }, rat: { stats: { maxHealth: 30 } } }
actions: { hit: { effects: [{ damage: 10 }] } }
encounters:
  den: { teams: { heroes: [{ class: hero }], rats: [{ class: rat }] } }
campaigns:
  road: { party: [{ class: hero }], steps: ${steps} }
`;
const PLAY = 'play road --rules rules.yaml'.split(' ');
const AS_A_PERSON = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'fixtures/pretend-terminal.cjs'))}`,
  TERM: 'dumb',
};

function player(steps = '[{ fight: den }]') {
  const cwd = scratch({ 'rules.yaml': road(steps) });
  const env = homeIn(scratch());
  const play = (args: string[], input = '', more = {}) =>
    turnwright(args, { cwd, env: { ...env, ...more }, input });
  return { cwd, env, play };
}

it('keeps a campaign through Ctrl-C, and finds it again until it is over', async () => {
  const { cwd, env, play } = player();
  const { child, until, exited } = startTurnwright(PLAY, { cwd, env });
  child.stdin.write('fight\nhit\n');
  await until('20/30');
  child.kill('SIGINT');
  await exited;
  const { stdout, stderr } = play(['play', '--continue'], 'hit\n');
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('10/30'),
    expect.stringContaining('play --continue'),
  ]);
  expect(play([...PLAY, '--continue'], 'hit\n').stderr).toContain('The game is over');
  expect(play(['play', '--continue'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no unfinished game'),
  });
});

it('offers a person the unfinished game, and starts a program anew', () => {
  const { play } = player();
  play(PLAY, 'fight\nhit\nhit\n');
  expect(play(PLAY).stdout).not.toContain('10/30');
  expect(play(PLAY, 'new\n', AS_A_PERSON).stdout).not.toContain('10/30');
  expect(play(PLAY, 'go on\n', AS_A_PERSON).stdout).toMatch(/Road is unfinished[^]*10\/30/);
});

it('plays on where there is no folder to keep the game in, and says so first', () => {
  const { cwd, play } = player();
  const { status, stderr } = play(PLAY, 'fight\n', homeIn(join(cwd, 'rules.yaml')));
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^There is no data folder/)]);
});

it("spells out the escapes in an option's reason", () => {
  const closed = '{ name: Door, requires: [{ test: false, reason: "\\e]0;x\\a\\e[2J" }] }';
  const { stdout, stderr } = player(`[{ choose: [${closed}, { name: Leave }] }]`).play(
    PLAY,
    'door\n',
  );
  expect(stderr).toContain('\\u001b[2J');
  expect(stdout + stderr).not.toContain('\x1b');
});

it('ends with no stack trace when a campaign tells more than can be held', () => {
  const { play } = player(
    `[{ repeat: 4000, steps: [{ text: ${'a'.repeat(200_000)} }] }, { fight: den }]`,
  );
  const { status, stderr } = play([...PLAY, '--save', 'game.json']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*\n$/)]);
});

it('leaves a save of two people as it is', () => {
  const { cwd, play } = player();
  play('play den --rules rules.yaml --save two.json'.split(' '));
  const file = join(cwd, 'two.json');
  const saved = JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), friends: ['rats'] });
  writeFileSync(file, saved);
  const { status, stderr } = play(['play', '--save', 'two.json'], 'hit\n');
  expect([status, readFileSync(file, 'utf8')]).toEqual([1, saved]);
  expect(stderr).toContain('two people play this game');
});

it('goes back to the last stop after a loss on the road', () => {
  const pit =
    '[{ choose: [{ name: Pit, steps: [{ effects: [{ damage: 500 }] }] }, { name: Path }] }]';
  const { stdout } = player(pit).play(PLAY, 'pit\nretry\npath\n');
  expect(stdout).toMatch(/Go back and try again[^]*back at its last stop[^]*won, with 1 retry/);
});
