import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
  isEnumType,
  printSchema,
} from 'graphql';
import { auditServer } from 'graphql-http';
import { serve } from './support/servers.js';

const read = (path) => readFileSync(join(__dirname, path), 'utf8');
const committed = read('../schema.graphql');

let api;
beforeAll(async () => (api = await serve()));

it('serves the committed schema (rewrite it with `npm run schema -w apps/api`)', async () => {
  const served = buildClientSchema(await api.ask(getIntrospectionQuery()));
  expect(`${printSchema(served)}\n`).toBe(committed);
});

it('describes every type, field, argument and value', () => {
  const types = Object.values(buildSchema(committed).getTypeMap()).filter((type) => type.astNode);
  const bare = types.flatMap((type) => {
    const members = isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {});
    const own = ['Query', 'Mutation', 'Subscription'].includes(type.name) ? [] : [type];
    return [...own, ...members, ...members.flatMap((member) => member.args ?? [])]
      .filter(({ description }) => !description)
      .map(({ name }) => `${type.name}.${name}`);
  });
  expect(bare).toEqual([]);
});

it('passes every MUST and every SHOULD of GraphQL over HTTP', async () => {
  const results = await auditServer({ url: `${api.url}/graphql` });
  const audits = results.filter(({ name }) => /^(MUST|SHOULD)/.test(name));
  expect(audits.length).toBeGreaterThan(20);
  expect(audits.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});
