// Rewrites schema.graphql from the built server: `npm run schema`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { startServer } from '../dist/index.js';

const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
const server = await startServer({ port: 0, database: join(folder, 'games.sqlite') });
const response = await fetch(`${server.url}/graphql`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ query: getIntrospectionQuery() }),
});
const { data } = await response.json();
await server.close();
rmSync(folder, { recursive: true });
const file = new URL('../schema.graphql', import.meta.url);
writeFileSync(file, `${printSchema(buildClientSchema(data))}\n`);
