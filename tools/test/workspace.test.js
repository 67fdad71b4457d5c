import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isInstalled } from '../src/installed.js';

const root = join(__dirname, '../..');

it('stops an import that goes against the layers', () => {
  const imports = [
    ['libs/game-core/src/index.ts', '@turnwright/protocols', '@nx/enforce-module-boundaries'],
    ['libs/protocols/src/index.ts', '@turnwright/simulation', '@nx/enforce-module-boundaries'],
    ['libs/simulation/src/index.ts', '@turnwright/session', '@nx/enforce-module-boundaries'],
    ['apps/web/src/main.ts', '@turnwright/api', '@nx/enforce-module-boundaries'],
    ['apps/api/src/graphql/caller.ts', '../http/sockets.js', 'no-restricted-syntax'],
  ];
  // One process for all, since ESLint is slow to start and Jest cannot load its config.
  const input = `import { ESLint } from 'eslint';
    const eslint = new ESLint();
    for (const [filePath, from] of ${JSON.stringify(imports)}) {
      const [{ messages }] = await eslint.lintText("export * from '" + from + "';", { filePath });
      console.log(messages.map(({ ruleId }) => ruleId).join());
    }`;
  const options = { cwd: root, input, encoding: 'utf8' };
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], options);
  expect(stdout.trimEnd().split('\n')).toEqual(imports.map(([, , rule]) => rule));
});

describe('installs only when it must', () => {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
  const write = (file, packages) => writeFileSync(join(folder, file), JSON.stringify({ packages }));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('with nothing installed, or a version behind, and not for an optional package', () => {
    write('package-lock.json', {
      '': {},
      'node_modules/a': { version: '2' },
      'node_modules/b': { version: '1', optional: true },
    });
    expect(isInstalled(folder)).toBe(false);
    mkdirSync(join(folder, 'node_modules'));
    write('node_modules/.package-lock.json', { 'node_modules/a': { version: '1' } });
    expect(isInstalled(folder)).toBe(false);
    write('node_modules/.package-lock.json', { 'node_modules/a': { version: '2' } });
    expect(isInstalled(folder)).toBe(true);
  });
});
