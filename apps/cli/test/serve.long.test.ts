import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';

const ROOT = join(__dirname, '../../..');
const home = mkdtempSync(join(tmpdir(), 'turnwright-serve-'));
const children = [];

afterAll(async () => {
  await Promise.all(children.map(({ child, closed }) => child.kill() && closed));
  rmSync(home, { recursive: true });
});

/** Resolves when the server is ready, or has given up. */
async function serve(args: string[], variables = {}) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, ...variables };
  const line = ['apps/cli/dist/turnwright.js', 'serve', ...args];
  const child = spawn(process.execPath, line, { cwd: ROOT, env });
  const run = { child, closed: once(child, 'close'), stdout: '', stderr: '' };
  children.push(run);
  child.stdout.on('data', (text) => (run.stdout += text));
  child.stderr.on('data', (text) => (run.stderr += text));
  await Promise.race([once(child.stdout, 'data'), run.closed]);
  return run;
}

it('serves with no set-up, takes options from the environment, and stops cleanly', async () => {
  const rules = ['--rules', 'examples/reference-duel.yaml'];
  const server = await serve(rules, { TURNWRIGHT_PORT: '0', TURNWRIGHT_API_KEY: 'secret' });
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(server.stdout);
  expect(server.stdout).toContain(`Games: ${home}`);
  const ask = async (query) => {
    const headers = { 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify({ query }) };
    return JSON.parse(await (await fetch(`${url}/graphql`, request)).text()).data;
  };
  expect(await ask('{ server { needsApiKey } ruleset(key: "reference-duel") { name } }')).toEqual({
    server: { needsApiKey: true },
    ruleset: { name: 'Reference duel' },
  });
  // Bundling renames classes, and must not rename their types.
  const schema = printSchema(buildClientSchema(await ask(getIntrospectionQuery())));
  expect(`${schema}\n`).toBe(readFileSync(join(ROOT, 'apps/api/schema.graphql'), 'utf8'));

  const second = await serve(['--port', port]);
  expect((await second.closed)[0]).toBe(1);
  expect(second.stderr).toMatch(new RegExp(`^port ${port} is taken.*\n$`));

  server.child.kill('SIGTERM');
  expect([(await server.closed)[0], server.stderr]).toEqual([0, '']);
});

it('goes by the names that it is given, and bounds what guests store', async () => {
  const flags = ['--allow-host', 'game.example', '--trust-proxy', '1', '--guest-storage', '10'];
  const server = await serve(['--port', '0', '--database', join(home, 'guests.sqlite'), ...flags]);
  const [url] = /http:\/\/[\d.:]+/.exec(server.stdout);
  const create = 'createGame(input: { ruleset: "heroes" }) { refusal { code } }';
  const query = `mutation { ${Array.from({ length: 9 }, (_, i) => `g${i}: ${create}`)} }`;
  const ask = async (host) => {
    const headers = { host, 'content-type': 'application/json', 'x-forwarded-for': '192.0.2.1' };
    const sent = request(`${url}/graphql`, { method: 'POST', headers });
    return json((await once(sent.end(JSON.stringify({ query })), 'response'))[0]);
  };
  expect(await ask('other.example')).toMatchObject({
    errors: [{ message: expect.stringContaining('--allow-host') }],
  });
  expect(await ask('game.example')).toMatchObject({
    data: { g7: { refusal: null }, g8: { refusal: { code: 'STORAGE_FULL' } } },
  });
});

it('reloads its rules on SIGHUP, and keeps the old ones if a file has mistakes', async () => {
  const file = join(home, 'own.yaml');
  const write = (name) => writeFileSync(file, `format: 1\nname: ${name}\nclasses: { hero: {} }\n`);
  write('First');
  const server = await serve(['--port', '0', '--rules', file]);
  const [url] = /http:\/\/[\d.:]+/.exec(server.stdout);
  const reloadAs = async (name) => {
    write(name);
    server.child.kill('SIGHUP');
    const [line] = await once(server.child.stderr, 'data');
    const response = await fetch(`${url}/graphql?query={ruleset(key:"own"){name}}`);
    return { ...JSON.parse(line), ...JSON.parse(await response.text()).data.ruleset };
  };
  expect(await reloadAs('Second')).toMatchObject({ msg: 'reloaded the rules', name: 'Second' });
  expect(await reloadAs('[Third]')).toMatchObject({
    reason: expect.stringContaining('own.yaml:2'),
    name: 'Second',
  });
});

it.each([
  [2, '--keep-days', '0', /--keep-days/],
  [1, '--api-key', 'ключ', /only ASCII/],
  [2, '--port', '70000', /--port/],
  [2, '--api-key', '', /--api-key/],
  [2, '--guest-storage', '0', /--guest-storage/],
  [2, '--allow-host', 'https://game.example', /no port/],
  [2, '--allow-origin', 'example.com', /https:/],
  [1, '--rules', 'missing.yaml', /missing\.yaml/],
  [1, '--database', home, /^cannot open .*\n$/],
])('exits with %i for a bad %s', async (code, flag, value, message) => {
  const run = await serve(['--port', '0', flag, value]);
  expect([(await run.closed)[0], run.stderr]).toEqual([code, expect.stringMatching(message)]);
});
