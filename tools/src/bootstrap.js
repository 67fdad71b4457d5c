// Runs one Nx target for every project, installing first if need be. It must start in a fresh
// clone, so it imports nothing but Node.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './installed.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

const [target, ...flags] = process.argv.slice(2);

/**
 * With `progress`, that line stands for the command's output, which is shown only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {string} [progress]
 */
function run(command, args, progress) {
  if (progress) console.error(progress);
  // On Windows npm is a batch file, which only a shell can start.
  const shell = command === 'npm' && process.platform === 'win32';
  const output = progress ? 'pipe' : 2;
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', output, output],
    maxBuffer: Infinity,
    shell,
  });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ''}${stderr ?? ''}${error ? `${error.message}\n` : ''}`);
  process.exitCode = status ?? 1;
}

if (!isInstalled(root)) {
  // The flags override what an outer `npm install --global` or NODE_ENV leaves in the environment.
  const install = 'ci --ignore-scripts --include=dev --global=false --no-audit --no-fund';
  run('npm', install.split(' '), 'Installing dependencies. This can take a few minutes…');
}
if (!process.exitCode) {
  const { bin } = createRequire(import.meta.url)('nx/package.json');
  const nx = [join(root, 'node_modules/nx', bin.nx), 'run-many', '--target', target ?? 'build'];
  // Static output has all that a task prints, such as which tests were skipped.
  const args = [...nx, ...flags, '--output-style=static'];
  run(process.execPath, args, target === 'build' ? 'Building…' : undefined);
}
