import { scratch, turnwright } from './cli.js';

const rules = (damage: string) => `format: 1
classes: { ant: { stats: { maxHealth: 9 }, actions: [bite] } }
actions:
  bite: { effects: [{ damage: ${damage} }] }
encounters:
  duel:
    teams: { red: [{ id: a, class: ant }], blue: [{ id: b, class: ant }] }
    expect: { team: red, winRate: [0, 1] }
`;
const cwd = scratch({ 'slip.yaml': rules('3-7'), 'draws.yaml': rules('0 * 1') });
const run = (line: string) => turnwright(line.split(' '), { cwd });

it.each([
  'check slip.yaml',
  'check slip.yaml --strict',
  'rules slip.yaml',
  'odds duel --rules slip.yaml',
  'play --rules slip.yaml',
])('`%s` says where the slip is, and stops', (line) => {
  expect(run(line)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^slip.yaml:4:\d+: .* between\(3, 7\)\n.*3-7/),
  });
});

it.each([
  'simulate duel --rules draws.yaml',
  'check draws.yaml',
  'compare draws.yaml draws.yaml',
  'tune --rules draws.yaml --vary classes.ant.stats.maxHealth=5..9',
])("`%s` gives the report's warnings, though it succeeds", (line) => {
  const { status, stdout, stderr } = run(`${line} --battles 5 --threads 1 --json`);
  expect([status, JSON.parse(stdout).warnings[0].code]).toEqual([0, 'MOSTLY_DRAWS']);
  expect(stderr).toMatch(/^duel: warning: .* \[MOSTLY_DRAWS\]$/m);
});

it('has no warning about what init writes', () => {
  run('init new.yaml');
  expect(run('simulate --rules new.yaml --battles 100 --threads 1').stderr).toBe('');
  expect(run('check new.yaml --battles 300 --threads 1')).toMatchObject({ status: 0, stderr: '' });
});
