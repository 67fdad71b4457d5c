import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inRepository } from './measure.js';

/**
 * A peer is only a yardstick, so it stays out of the lockfile and is fetched on first use.
 * @param {string} name Of its folder.
 * @param {string[]} packages
 */
export function peerRequire(name, packages) {
  const folder = inRepository(`node_modules/.cache/${name}`);
  if (!existsSync(join(folder, 'node_modules/.package-lock.json'))) {
    mkdirSync(folder, { recursive: true });
    const args = [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--loglevel=error',
      ...packages,
    ];
    const { status } = spawnSync('npm', args, {
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    });
    if (status !== 0) throw new Error(`could not install ${packages[0]} for the benchmark`);
  }
  return createRequire(join(folder, 'index.js'));
}
