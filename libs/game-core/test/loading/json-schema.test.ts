import Ajv from 'ajv';
import { parse } from 'yaml';
import { rulesets } from '../../src/index.js';
import { rulesJsonSchema } from '../../src/loading/index.js';
import { read, RULES_FILES } from '../support/rules.js';

const schema = JSON.parse(read('libs/game-core/rules.schema.json'));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
const errorsIn = (data) => (validate(data) ? [] : validate.errors);

it('is current (`npm run schema -w libs/game-core` writes it)', () => {
  expect(schema).toEqual(rulesJsonSchema());
});

it.each(RULES_FILES)('accepts %s', (file) => {
  expect(errorsIn(parse(read(file), { merge: true }))).toEqual([]);
});

it.each(Object.keys(rulesets))('accepts the built-in %s', (name) => {
  expect(errorsIn(rulesets[name].definition)).toEqual([]);
});

it('accepts part of an action, as a file that extends another may give', () => {
  expect(errorsIn({ format: 1, extends: 'heroes', actions: { attack: { cost: 1 } } })).toEqual([]);
});

it.each([
  { format: 1, clases: {} },
  { format: 1, actions: { a: { effects: [{ if: true, then: [{ damge: 1 }] }] } } },
  { format: 1, actions: { a: { target: 'enemey' } } },
  { name: 'No format' },
])('rejects %j', (data) => expect(validate(data)).toBe(false));

it('describes every key', () => {
  const keys = [];
  JSON.stringify(schema, (name, part) => {
    if (name === 'properties') keys.push(...Object.entries(part));
    return part;
  });
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
});
