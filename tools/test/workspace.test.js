import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isInstalled } from '../src/installed.js';

const root = join(__dirname, '../..');

it.each([
  ['libs/game-core/src/index.ts', 'protocols'],
  ['libs/protocols/src/index.ts', 'simulation'],
  ['libs/simulation/src/index.ts', 'session'],
  ['apps/web/src/main.ts', 'api'],
])('stops %s from importing %s', (file, project) => {
  const eslint = join(root, 'node_modules/eslint/bin/eslint.js');
  const input = `export * from '@turnwright/${project}';\n`;
  const { status, stdout } = spawnSync(
    process.execPath,
    [eslint, '--stdin', '--stdin-filename', file],
    { cwd: root, input, encoding: 'utf8' },
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining('@nx/enforce-module-boundaries')]);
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
