// Declares `RulesDefinition` from the format's schema, so that an editor shows each key's description.
import { writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';
import * as z from 'zod/mini';
import { rulesSchema } from '../dist/esm/format/schema.js';

const NAMED = {
  effect: { title: 'EffectDefinition', description: 'One thing that an action or a trigger does.' },
  step: { title: 'StepDefinition', description: "One step of a campaign's road." },
};

const generated = z.toJSONSchema(rulesSchema, { target: 'draft-7' });
// zod makes up a name for a recursive list. Written out in place, it needs no type of its own.
const schema = JSON.parse(JSON.stringify(generated), (_key, value) => {
  const id = value?.$ref?.split('/').at(-1);
  return id && !(id in NAMED) ? { ...generated.definitions[id] } : value;
});
schema.description = 'A ruleset as data: what a rules file holds.';
for (const [id, label] of Object.entries(NAMED)) Object.assign(schema.definitions[id], label);

const types = await compile(schema, 'RulesDefinition', { bannerComment: '' });
for (const kind of ['esm', 'cjs'])
  writeFileSync(new URL(`../dist/${kind}/format/definition.d.ts`, import.meta.url), types);
