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

it('passes every MUST of GraphQL over HTTP, and the docs list each SHOULD that it misses', async () => {
  const results = await auditServer({ url: `${api.url}/graphql` });
  const missed = (level) =>
    results.filter((it) => it.status !== 'ok' && it.name.startsWith(level)).map((it) => it.name);
  expect(results.filter(({ name }) => name.startsWith('MUST')).length).toBeGreaterThan(10);
  expect(missed('MUST')).toEqual([]);
  const listed = read('../../../docs/api.md').match(/(?<=^- )SHOULD .*/gm) ?? [];
  expect(missed('SHOULD')).toEqual(listed);
});
