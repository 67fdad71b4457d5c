import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScript } from '../src/index.js';

const folder = join(__dirname, '../../../examples/scripts');
const scripts = readdirSync(folder).filter((file) => file.endsWith('.in'));

it.each(scripts)('prints %s to the byte', (file) => {
  expect(runScript(readFileSync(join(folder, file)))).toMatchObject({
    output: readFileSync(join(folder, file.replace(/in$/, 'out')), 'utf8'),
    errors: [],
    protocol: file.split('-')[0],
  });
});
