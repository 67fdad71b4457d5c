import { once } from 'node:events';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import WebSocket from 'ws';
import { LIMITS } from '../src/limits.js';
import { codeOf, knock, until, upTo } from './support/client.js';
import { query } from './support/databases.js';
import { serve } from './support/servers.js';

let api;
beforeAll(async () => (api = await serve()));

const copies = (count, field) => upTo(count).map((i) => `a${i}: ${field}`);
const crowd = (count) => upTo(count).map((i) => `hero mage|m${i}\n`);

describe.each(['HTTP', 'WebSocket'])('over %s', (transport) => {
  const sender = (client) =>
    transport === 'HTTP' ? client.send.bind(client) : client.connect().send;
  const tried = async (text, variables = {}) => codeOf(await sender(api)(text, variables));

  it('limits depth', async () => {
    const nested = (depth) =>
      `{ __type(name: "Game") { ${'ofType { '.repeat(depth - 2)} name ${'}'.repeat(depth)}`;
    expect(await tried(nested(LIMITS.queryDepth))).toBeUndefined();
    expect(await tried(nested(LIMITS.queryDepth + 1))).toBe('QUERY_TOO_DEEP');
  });

  it('limits tokens and fields, however fragments multiply them', async () => {
    expect(await tried(`{ ${copies(LIMITS.queryFields, '__typename')} }`)).toBeUndefined();
    expect(await tried(`{ ${copies(LIMITS.queryFields + 1, '__typename')} }`)).toBe(
      'QUERY_TOO_LARGE',
    );
    const repeated = await sender(api)(`{ ${'server { needsApiKey } '.repeat(500)} }`);
    const same = await sender(api)(`{ ${'__typename '.repeat(LIMITS.queryFields)} }`);
    expect(JSON.stringify([repeated, same])).not.toContain('aborted');
    expect(await tried('{ a: __typename a: server { needsApiKey } }')).toBe(
      'GRAPHQL_VALIDATION_FAILED',
    );
    expect(await tried(`{ a(b: [${'1 '.repeat(LIMITS.queryTokens)}]) }`)).toBe('QUERY_TOO_LARGE');
    const doubling = upTo(60).map((i) => `fragment f${i} on Query { ...f${i + 1} ...f${i + 1} }`);
    const end = (selection) => `{ ...f1 } ${doubling} fragment f61 on Query { ${selection} }`;
    expect(await tried(end('__typename'))).toBe('QUERY_TOO_LARGE');
    expect(await tried(end('...f1'))).toBe('GRAPHQL_VALIDATION_FAILED');
  });

  it("counts the engine's work, so the same query suits a small game and not a large one", async () => {
    const cost = async (table, fields) => tried(`{ game(id: "${table.id}") { ${fields} } }`);
    const [small, large] = [await api.create(), await api.create({ ruleset: 'heroes' })];
    await large.do('applyScript', { script: crowd(200).join('') });
    const legal = (count) => copies(count, 'legalActions { actor action target }');
    expect(await cost(small, legal(10))).toBeUndefined();
    expect(await cost(large, legal(1))).toBeUndefined();
    expect(await cost(large, legal(2))).toBe('QUERY_TOO_COSTLY');

    const odds = (action) =>
      copies(40, `odds(actor: "ann", action: "${action}", target: "bob") { odds { mean } }`);
    const teams = [{ team: 'red', members: [{ id: 'ann', class: 'gambler' }] }];
    expect(await cost(small, odds('punch'))).toBeUndefined();
    expect(await cost(await api.create({ teams }), odds('flurry'))).toBe('QUERY_TOO_COSTLY');
  });

  it('counts the size of the answer', async () => {
    const script = `hero mage|Ada\n${'status Ada\n'.repeat(5000)}`;
    const run = (count) =>
      `query ($script: String!) { runScript(script: $script) { ${copies(count, 'output')} } }`;
    expect(await tried(run(1), { script })).toBeUndefined();
    expect(await tried(run(100), { script })).toBe('QUERY_TOO_COSTLY');
  });

  it('never says QUERY_TOO_COSTLY once a command has run', async () => {
    const table = await api.create({ ruleset: 'heroes' });
    await table.do('applyScript', { script: crowd(200).join('') });
    const input = `{ gameId: "${table.id}", character: "m1" }`;
    const text = `mutation { levelUp(input: ${input}) { game { ${copies(3, 'legalActions { actor action target }')} } } }`;
    const sendAs = (token) =>
      transport === 'HTTP' ? api.send(text, {}, token) : api.connect(token).send(text);
    expect([codeOf(await sendAs('')), (await table.read()).version]).toEqual([
      'QUERY_TOO_COSTLY',
      1,
    ]);
    expect([codeOf(await sendAs(table.owner)), (await table.read()).version]).toEqual([
      'ANSWER_TOO_COSTLY',
      2,
    ]);
  });

  it('counts introspection too, and has room for the standard query', async () => {
    const wide = `{ __schema { types { fields { ${copies(990, 'description')} } } } }`;
    expect(await tried(wide)).toBe('QUERY_TOO_COSTLY');
    const all = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    };
    const { data, errors } = await sender(api)(getIntrospectionQuery(all));
    expect(errors).toBeUndefined();
    expect(buildClientSchema(data).getType('Game')).toBeDefined();
  });

  it('names a mistake in the query or its variables', async () => {
    expect(await tried('{')).toBe('GRAPHQL_PARSE_FAILED');
    expect(await tried('{ nothing }')).toBe('GRAPHQL_VALIDATION_FAILED');
    expect(await tried('query a { __typename } query b { __typename }')).toBe('BAD_REQUEST');
    expect(await tried('query ($id: ID!) { game(id: $id) { id } }')).toBe('BAD_USER_INPUT');
    const preview = (stats) =>
      `query ($n: Float) { previewCharacter(ruleset: "heroes", character: { class: "mage", stats: ${stats} }) { character { id } } }`;
    expect(await tried(preview('{ agility: $n }'), { n: 3 })).toBeUndefined();
    expect(await tried(preview('{ agility: $n, strength: "x" }'))).toBe(
      'GRAPHQL_VALIDATION_FAILED',
    );
  });

  it('shows nothing of its own failure, and logs it with no stack trace', async () => {
    const { id } = await api.create();
    await query(api.server.database, `update turnwright_games set state = '{}' where id = '${id}'`);
    const { errors } = await sender(api)(`{ game(id: "${id}") { id } }`);
    expect(errors[0].message).toBe('the server failed. Its log says why');
    expect(errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    expect(JSON.parse(api.logs.at(-1)).reason).toContain('not a game state');
    expect(api.logs.join('')).not.toMatch(/\.[jt]s:\d/);
  });

  it('limits the rate, with one count for both transports', async () => {
    const limited = await serve({ rateLimit: 5, trustedProxies: 0 });
    await limited.post({ query: '{ __typename }' });
    const send = sender(limited);
    const codes = [];
    for (let i = 0; i < 5; i++) codes.push(codeOf(await send('{ __typename }')));
    // Opening a socket is a request too.
    expect(codes.indexOf('RATE_LIMITED')).toBe(transport === 'HTTP' ? 4 : 3);
    const response = await limited.post({}, { 'x-forwarded-for': '192.0.2.1' });
    expect([response.status, response.headers.has('retry-after')]).toEqual([429, true]);
    expect([await knock(limited), await limited.health()]).toEqual([429, 200]);
  });
});

it('limits a body and a message alike', async () => {
  const padded = (json, size) => JSON.stringify(json).padEnd(size);
  const body = (size) => padded({ query: '{ __typename }' }, size);
  expect((await api.post(body(LIMITS.bodyBytes))).status).toBe(200);
  expect((await api.post(body(LIMITS.bodyBytes + 1))).status).toBe(413);
  const socket = new WebSocket(api.socketUrl, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(padded({ type: 'connection_init' }, LIMITS.bodyBytes));
  await once(socket, 'message');
  socket.send(padded({ type: 'ping' }, LIMITS.bodyBytes + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

it.each([
  [415, '{"query":"{__typename}"}', { 'content-type': 'text/plain' }],
  [415, '{"query":"{__typename}"}', { 'content-type': 'application/json; charset=utf-16' }],
  [400, '[{"query":"{__typename}"}]', {}],
  [400, '{"query":', {}],
  [400, '{"query":"subscription{gameEvents(gameId:1){type}}"}', {}],
])('answers %i, in JSON, to %s with %j', async (status, body, headers) => {
  const response = await api.post(body, headers);
  expect([response.status, codeOf(await response.json())]).toEqual([status, 'BAD_REQUEST']);
});

it('limits the subscriptions on a socket, and frees their places', async () => {
  const { id } = await api.create();
  const socket = api.connect();
  const watch = () => api.watch(id, 0, 'type', socket);
  const watchers = upTo(LIMITS.operationsPerSocket).map(watch);
  await until(() => watchers.every(({ events }) => events.length > 0));
  const extra = watch();
  expect(await until(() => codeOf(extra))).toBe('TOO_MANY_OPERATIONS');
  watchers[0].stop();
  expect(codeOf(await socket.send('{ __typename }'))).toBeUndefined();
});

it('limits what a game holds, by mutation and by script', async () => {
  const table = await api.create({ ruleset: 'heroes' });
  const refusal = async (name, input) => (await table.do(name, input)).refusal?.code;
  const add = (name) => refusal('addCharacter', { class: 'mage', name });
  expect(await add('x'.repeat(LIMITS.textLength + 1))).toBe('INVALID_ARGUMENT');
  expect(await add('x'.repeat(LIMITS.textLength))).toBeUndefined();
  const lessons = 'learn m1|Zap|1|1\n'.repeat(LIMITS.learnedActions + 1);
  const script = crowd(LIMITS.characters).join('') + lessons;
  const { errors } = await table.do('applyScript', { script });
  expect(errors.map(({ line }) => line)).toEqual([200, 301]);
  expect([await add('one more'), await add('m2')]).toEqual(['TOO_MANY_CHARACTERS', undefined]);
  expect(await refusal('learn', { character: 'm1', action: 'ability' })).toBe('TOO_MANY_LEARNED');

  const learn = (who) => `learn ${who}|${'z'.repeat(9000)}|0|1\n`.repeat(10);
  const codes = [];
  for (const i of upTo(13, 2)) codes.push(await refusal('applyScript', { script: learn(`m${i}`) }));
  expect([codes[0], codes.at(-1)]).toEqual([undefined, 'TOO_LARGE']);
  const loud = 'cast m2|0|m3\n'.repeat(2000);
  expect(await refusal('applyScript', { script: loud })).toBe('TOO_LARGE');
});

it('lets in only its own pages and the listed sites', async () => {
  const [friend, other] = ['https://friend.example', 'https://other.example'];
  const open = await serve({ allowedOrigins: [friend] });
  const allowed = async (origin) => {
    const response = await fetch(`${open.url}/graphql`, { method: 'OPTIONS', headers: { origin } });
    return [response.headers.get('access-control-allow-origin'), await knock(open, { origin })];
  };
  expect(await allowed(friend)).toEqual([friend, 101]);
  expect(await allowed(other)).toEqual([null, 403]);
  expect(JSON.parse(open.logs.at(-1))).toMatchObject({
    origin: other,
    msg: expect.stringContaining('Host'),
  });
  expect(await allowed(open.url)).toEqual([null, 101]);
});

it('lets any site in with *, and lets it read when to retry', async () => {
  const origin = 'https://other.example';
  const open = await serve({ allowedOrigins: ['*'] });
  const { headers } = await open.post({ query: '{ __typename }' }, { origin });
  const names = ['access-control-allow-origin', 'access-control-expose-headers', 'cache-control'];
  expect(names.map((name) => headers.get(name))).toEqual([origin, 'retry-after', 'no-store']);
  expect(await knock(open, { origin })).toBe(101);
});

it('behind a proxy, counts the address that the proxy saw', async () => {
  const proxied = await serve({ rateLimit: 1, trustedProxies: 1 });
  const from = async (chain) =>
    (await proxied.post({ query: '{ __typename }' }, { 'x-forwarded-for': chain })).status;
  expect([await from('192.0.2.1'), await from('192.0.2.2')]).toEqual([200, 200]);
  expect(await from('192.0.2.3, 192.0.2.1')).toBe(429);
  expect([await from('::ffff:192.0.2.1'), await from('::ffff:192.0.2.4')]).toEqual([429, 200]);
  expect([await from('2001:db8::1'), await from('2001:db8:0:1::1')]).toEqual([200, 200]);
  expect(await from('2001:DB8:0:0:ffff::2')).toBe(429);
});
