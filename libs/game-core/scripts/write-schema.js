// Writes rules.schema.json from the validator's own definition.
import { writeFileSync } from 'node:fs';
import { rulesJsonSchema } from '../dist/esm/format/json-schema.js';

const file = new URL('../rules.schema.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(rulesJsonSchema(), null, 2)}\n`);
