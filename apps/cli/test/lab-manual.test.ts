import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch, turnwright } from './cli.js';

const blocks = (page: string, language: string) =>
  [
    ...readFileSync(join(ROOT, page), 'utf8').matchAll(
      new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'),
    ),
  ].map(([, text]) => text);

/** Each `$ turnwright` line must print the lines under it. `…` stands for lines that are left out. */
function replay(page: string, cwd: string) {
  const sessions = blocks(page, 'console');
  expect(sessions).not.toEqual([]);
  for (const session of sessions) {
    const [command, ...shown] = session.trimEnd().split('\n');
    const { stdout } = turnwright(
      command
        .replace(/^\$ (npx )?turnwright /, '')
        .replaceAll('"', '')
        .split(' '),
      {
        cwd,
      },
    );
    expect(stdout.split('\n')).toEqual(
      expect.arrayContaining(shown.filter((line) => line !== '…')),
    );
  }
}

it("prints what the lab's worked example shows", () => {
  replay(
    'docs/balance-lab.md',
    scratch({ 'ambush.yaml': blocks('docs/balance-lab.md', 'yaml')[0] }),
  );
}, 300_000);

it("gives the tutorial's boss a second phase, once", () => {
  const cwd = scratch({ 'boss.yaml': blocks('docs/tutorial.md', 'yml')[0] });
  replay('docs/tutorial.md', cwd);
  const story = turnwright(['simulate', '--rules', 'boss.yaml', '--watch', '1'], {
    cwd,
  }).stdout.replace(/\s+/g, ' ');
  const phases = story.split('Lich is Enraged');
  expect(phases.map((phase) => phase.includes('uses Nova'))).toEqual([false, true]);
});

it('prints what the README shows', () => replay('README.md', ROOT));

it.each([
  'docs/balance-lab.md',
  'README.md',
  ...['game-core', 'protocols', 'simulation', 'session'].map((name) => `libs/${name}/README.md`),
])('runs the code in %s', (page) => {
  const [input] = blocks(page, 'js');
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input,
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect({ input, status, stderr }).toEqual({
    input: expect.stringContaining('import'),
    status: 0,
    stderr: '',
  });
});
