// Runs one Nx target for every project, installing first if need be. It must start in a fresh
// clone, so it imports nothing but Node.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './installed.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

if (!isInstalled(root)) {
  console.error('Installing dependencies…');
  // The flags override what an outer `npm install --global` or NODE_ENV leaves in the environment.
  run('npm', [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--global=false',
    '--no-audit',
    '--no-fund',
  ]);
}
const nx = join(root, 'node_modules/nx', createRequire(import.meta.url)('nx/package.json').bin.nx);
// Nx hides what a passing task prints, and tests have things to say, such as what they skipped.
const style = process.argv[2] === 'build' ? [] : ['--output-style=static'];
run(process.execPath, [nx, 'run-many', '--target', ...process.argv.slice(2), ...style]);
