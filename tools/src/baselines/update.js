// `npm run baselines`: records additions. It takes no line away, so a break still fails the test.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BASELINES } from './index.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
for (const [name, list] of Object.entries(BASELINES)) {
  const file = join(root, 'tools/baselines', name);
  const promised = readFileSync(file, 'utf8').trimEnd().split('\n');
  writeFileSync(file, `${[...new Set([...promised, ...list(root)])].sort().join('\n')}\n`);
}
