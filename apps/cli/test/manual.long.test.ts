import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch, turnwright } from './cli.js';

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');

/** The fenced blocks of these languages, in order, each with its language. */
const fenced = (page: string, languages: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`(${languages})\\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, language, body]) => ({ language, body }),
  );
const blocks = (page: string, languages: string) => fenced(page, languages).map(({ body }) => body);

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Each `$` line must succeed, and print what is under it: stdout, then stderr. A line of `…` stands for any lines. */
function replay(session: string, cwd: string) {
  const steps = session.replaceAll('\\\n', '').split(/^\$ /m).slice(1);
  expect(steps).not.toEqual([]);
  for (const [command, shown] of steps.map((step) => step.split(/\n([^]*)/, 2))) {
    const [, input, line] = /^(?:echo '(.*)' \| )?(?:npx )?turnwright (.*)$/.exec(command)!;
    const { status, stdout, stderr } = turnwright(line.replaceAll('"', '').split(/ +/), {
      cwd,
      input,
    });
    const whole = new RegExp(`^${shown.split('…\n').map(literal).join('[^]*')}$`);
    const printed = whole.test(stdout) ? stdout : stdout + stderr;
    expect({ command, status, printed }).toEqual({
      command,
      status: 0,
      printed: expect.stringMatching(whole),
    });
  }
}

const replayPage = (page: string, cwd: string) => replay(blocks(page, 'console').join(''), cwd);

const runProgram = (input: string) =>
  spawnSync(process.execPath, ['--input-type=module'], {
    input,
    cwd: ROOT,
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });

describe('classic-rules.md', () => {
  const page = 'docs/classic-rules.md';
  const outputs = blocks(page, 'output');

  it.each(blocks(page, 'pipe|colon').map((input, i) => [i, input] as const))(
    'shows what script %i prints',
    (i, input) => expect(turnwright(['run'], { input }).stdout).toBe(outputs[i]),
  );

  it.each(blocks(page, 'js'))('says in comments what program %# prints', (input) => {
    const comments = [...input.matchAll(/; \/\/ (.*\n)/g)].map(([, printed]) => printed);
    expect(runProgram(input)).toMatchObject({ status: 0, stdout: comments.join('') });
  });
});

describe('the tutorial', () => {
  const page = 'docs/tutorial.md';

  it('leads from a sheet to a balanced game on one page', () => {
    const cwd = scratch();
    for (const { language, body } of fenced(page, 'csv|yaml|console')) {
      if (language === 'console') replay(body, cwd);
      else appendFileSync(join(cwd, language === 'csv' ? 'monsters.csv' : 'mine.yaml'), body);
    }
    expect(readFileSync(join(cwd, 'mine.html'), 'utf8')).toContain('Cave Troll');
    const [, play] = /`turnwright (play .*?)`/.exec(read(page))!;
    expect(turnwright(play.split(' '), { cwd }).stdout).toContain('Something stirs');
  }, 300_000);

  it('shows the real message for its mistake', () => {
    const cwd = scratch({
      'monsters.csv': blocks(page, 'csv')[0].replace('Armour', 'Armor'),
      'mine.yaml': blocks(page, 'yaml')[0],
    });
    expect([turnwright(['check', 'mine.yaml'], { cwd }).stderr]).toEqual(blocks(page, 'text'));
  });
});

it('prints what cli.md shows', () => {
  const cwd = scratch();
  cpSync(join(ROOT, 'examples/scripts'), join(cwd, 'examples/scripts'), { recursive: true });
  replayPage('docs/cli.md', cwd);
}, 300_000);

it("prints what the lab's worked example shows", () => {
  const page = 'docs/balance-lab.md';
  replayPage(page, scratch({ 'ambush.yaml': blocks(page, 'yaml')[0] }));
}, 300_000);

it("gives the recipes' boss a second phase, once", () => {
  const page = 'docs/rules/recipes.md';
  const cwd = scratch({ 'boss.yaml': blocks(page, 'yaml').at(-1)! });
  replayPage(page, cwd);
  const { stdout } = turnwright(['simulate', '--rules', 'boss.yaml', '--watch', '1'], { cwd });
  const phases = stdout.replace(/\s+/g, ' ').split('Lich gains the condition Enraged');
  expect(phases.map((phase) => phase.includes('uses Nova'))).toEqual([false, true]);
});

it('prints what the README shows', () => replayPage('README.md', ROOT));

it.each([
  'docs/balance-lab.md',
  'README.md',
  ...readdirSync(join(ROOT, 'libs')).map((name) => `libs/${name}/README.md`),
])('runs the code in %s', (page) => {
  expect(blocks(page, 'js')).not.toEqual([]);
  for (const input of blocks(page, 'js'))
    expect(runProgram(input)).toMatchObject({ status: 0, stderr: '' });
});

it.each([
  ['README.md', {}],
  ['docs/rpg-maker.md', {}],
  ['docs/balance-lab.md', { 'rules.yaml': read('examples/clock-tower.yaml') }],
  ['docs/languages.md', { 'rules.yaml': read('examples/clock-tower.yaml') }],
  ['docs/export.md', { 'my-game.yaml': read('examples/clock-tower.yaml') }],
])(
  'runs the commands that %s shows without their output',
  (page, files) => {
    const cwd = scratch(files);
    cpSync(join(__dirname, 'fixtures/pond'), join(cwd, 'MyGame'), { recursive: true });
    const commands = blocks(page, 'sh')
      .join('')
      .match(/(?<=^(npx )?turnwright ).*/gm)!;
    for (const command of commands)
      expect([command, turnwright(command.split(' '), { cwd }).status]).toEqual([command, 0]);
  },
  300_000,
);

it.each(['look', 'languages', 'patches', 'rpg-maker'])('loads the rules in %s.md', (name) => {
  const examples = blocks(`docs/${name}.md`, 'yaml');
  expect(examples).not.toEqual([]);
  for (const rules of examples)
    expect(turnwright(['rules', 'a.yaml'], { cwd: scratch({ 'a.yaml': rules }) })).toMatchObject({
      status: 0,
    });
});

it('translates as languages.md says', () => {
  const [program] = blocks('docs/languages.md', 'js');
  expect(runProgram(program).stdout).toBe('Rodolfo\nComincia la ripresa 1.\n');
});
