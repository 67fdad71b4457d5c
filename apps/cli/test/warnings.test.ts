import { scratch, turnwright } from './cli.js';

const cwd = scratch({
  'rules.yaml': `format: 1
classes: { ant: { stats: { maxHealth: 9 }, actions: [bite] } }
actions:
  bite: { effects: [{ damage: 3-7 }] }
encounters:
  duel: { teams: { red: [{ id: a, class: ant }], blue: [{ id: b, class: ant }] } }
`,
});
const run = (line: string) => turnwright(line.split(' '), { cwd });
const codesOf = (stdout: string) =>
  JSON.parse(stdout).warnings.map(({ code }: { code: string }) => code);

it.each([
  'check rules.yaml',
  'rules rules.yaml',
  'odds duel --rules rules.yaml',
  'play --rules rules.yaml',
])('`%s` says where the slip is, and goes on', (line) => {
  const { status, stderr } = run(line);
  expect(stderr).toMatch(/^rules.yaml:4:\d+: warning: .* \[RANGE_AS_SUBTRACTION\]\n.*3-7/);
  expect(status).toBe(0);
});

it("gives the file's warnings and the report's in one list", () => {
  const { stdout, stderr } = run('simulate duel --rules rules.yaml --battles 5 --threads 1 --json');
  expect(codesOf(stdout).slice(0, 2)).toEqual(['RANGE_AS_SUBTRACTION', 'MOSTLY_DRAWS']);
  expect(stderr).toMatch(/^duel: warning: .* \[MOSTLY_DRAWS\]$/m);
});

it('fails a strict check on a warning, and passes what init writes', () => {
  const { status, stdout } = run('check rules.yaml --strict --json');
  expect([status, JSON.parse(stdout).ok, codesOf(stdout)]).toEqual([
    1,
    false,
    ['RANGE_AS_SUBTRACTION'],
  ]);
  run('init new.yaml');
  expect(run('simulate --rules new.yaml --battles 100 --threads 1').stderr).toBe('');
  expect(run('check new.yaml --strict --battles 300 --threads 1')).toMatchObject({
    status: 0,
    stderr: '',
  });
});

it("adds a report's warnings to a check that they may have failed", () => {
  const check = (range: string) =>
    turnwright(
      [
        'check',
        'rules.yaml',
        '--battles',
        '5',
        '--threads',
        '1',
        '--json',
        '--set',
        `encounters.duel.expect={ team: red, winRate: ${range} }`,
      ],
      { cwd },
    );
  const failed = check('[0.5, 1]');
  expect(codesOf(failed.stdout).slice(0, 2)).toEqual(['RANGE_AS_SUBTRACTION', 'MOSTLY_DRAWS']);
  expect(failed.stderr).toMatch(/^duel: warning: .* \[MOSTLY_DRAWS\]$/m);
  expect(codesOf(check('[0, 1]').stdout)).toEqual(['RANGE_AS_SUBTRACTION']);
});
