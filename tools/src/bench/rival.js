import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// boardgame.io is only a yardstick, so it stays out of the lockfile and is fetched on first use.
// Its FlatFile store needs node-persist.
const PACKAGES = ['boardgame.io@0.50.2', 'node-persist@3.1.3'];
const folder = fileURLToPath(new URL('../../../node_modules/.cache/rival', import.meta.url));

/**
 * Loads a module of boardgame.io, such as `boardgame.io/server`, in production mode.
 * @param {string} name
 */
export function requireRival(name) {
  if (!existsSync(join(folder, 'node_modules/.package-lock.json'))) {
    mkdirSync(folder, { recursive: true });
    const args = [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--loglevel=error',
      ...PACKAGES,
    ];
    const { status } = spawnSync('npm', args, {
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    });
    if (status !== 0) throw new Error('could not install boardgame.io for the benchmark');
  }
  process.env.NODE_ENV = 'production';
  return createRequire(join(folder, 'index.js'))(name);
}
