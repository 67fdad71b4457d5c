import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { apiReport } from './api.js';
import { commandLine } from './cli.js';

/**
 * Each file of tools/baselines that `npm run baselines` writes, and what gives its text from the built product.
 * @param {string} root
 * @returns {[file: string, text: () => string][]}
 */
export function baselinesOf(root) {
  const libraries = readdirSync(join(root, 'libs'));
  return Object.entries({
    ...Object.fromEntries(
      libraries.map((name) => [`${name}.api.md`, () => apiReport(root, join(root, 'libs', name))]),
    ),
    'cli.txt': () => `${commandLine(root).join('\n')}\n`,
  });
}
