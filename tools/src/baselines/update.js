// `npm run baselines`: for after an addition. A line that goes or changes is a break until shown otherwise.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BASELINES } from './index.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
for (const [file, list] of Object.entries(BASELINES)) {
  writeFileSync(join(root, 'tools/baselines', file), `${list(root).join('\n')}\n`);
}
