import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch, turnwright } from './cli.js';

function blocks(page: string, language: string) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`(?:${language})\\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, body]) => body,
  );
}

describe('classic-rules.md', () => {
  const outputs = blocks('classic-rules.md', 'output');

  it.each(blocks('classic-rules.md', 'pipe|colon').map((input, i) => [i, input] as const))(
    'shows what script %i prints',
    (i, input) => expect(turnwright(['run'], { input }).stdout).toBe(outputs[i]),
  );

  it.each(blocks('classic-rules.md', 'js'))('says in comments what program %# prints', (input) => {
    const comments = [...input.matchAll(/; \/\/ (.*\n)/g)].map(([, printed]) => printed);
    const options = { input, cwd: ROOT, encoding: 'utf8', env: { NO_COLOR: '1' } } as const;
    expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe(
      comments.join(''),
    );
  });
});

describe('cli.md', () => {
  const cwd = scratch();
  cpSync(join(ROOT, 'examples/scripts'), join(cwd, 'examples/scripts'), { recursive: true });
  const steps = blocks('cli.md', 'console').join('').split(/^\$ /m).slice(1);
  const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

  // In order, since later ones use the files of earlier ones. A line of `…` stands for any lines.
  it.each(steps.map((step) => step.split(/\n([^]*)/, 2)))('shows `%s`', (command, shown) => {
    const [, input, args] = /^(?:echo '(.*)' \| )?turnwright (.*)$/.exec(command)!;
    const { status, stdout } = turnwright(args.split(' '), { cwd, input });
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`^${shown.split('…\n').map(literal).join('[^]*')}$`));
  });
});
