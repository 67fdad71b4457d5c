import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../..');

/** A stranger's shell knows nothing of the npm and Nx that run these tests. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) =>
      !/^(NX_|npm_(package|lifecycle|config_(local_)?prefix)|INIT_CWD|FORCE_COLOR|NODE_ENV)/.test(
        key,
      ),
  ),
);

export function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${stdout}\n${stderr}`);
  return stdout;
}

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty project outside the checkout. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-user-'));
  folders.push(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

/** Packs what is already built, and returns the tarball. */
export function pack(folder, into) {
  const name = run(
    join(ROOT, folder),
    'npm',
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    into,
  );
  return join(into, name.trim().split('\n').at(-1));
}

export const install = (project, ...what) =>
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...what);
