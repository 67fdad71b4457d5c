import { once } from 'node:events';
import { buildSchema } from 'graphql';
import WebSocket from 'ws';
import { QueryValidator } from '../src/graphql/query-validator.js';
import { SocketOperations } from '../src/http/socket-operations.js';
import { ClientPolicy } from '../src/http/client-policy.js';
import { LIMITS } from '../src/limits.js';
import { NOBODY } from '../src/secrets.js';
import { Settings } from '../src/settings.js';
import { until, upTo } from './support/client.js';
import { serve } from './support/servers.js';
import { PATIENT } from './support/time.js';

let api;
beforeAll(async () => (api = await serve()));

/** A bare socket on a new game. What is sent in one call arrives together. */
async function open() {
  const table = await api.create();
  const { lastSequence } = await table.read();
  const socket = new WebSocket(api.socketUrl, 'graphql-transport-ws');
  const [[{ socket: stream }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
  const send = (...messages) => {
    stream.cork();
    for (const message of messages) socket.send(JSON.stringify(message));
    stream.uncork();
  };
  send({ type: 'connection_init' });
  await once(socket, 'message');
  const heard = [];
  socket.on('message', (text) => heard.push(JSON.parse(text)));
  const query = `subscription { gameEvents(gameId: "${table.id}", after: ${lastSequence}) { sequence } }`;
  const subscribe = (id) => ({ id, type: 'subscribe', payload: { query } });
  const settle = async () => {
    send({ type: 'ping' });
    await until(() => heard.at(-1)?.type === 'pong');
    heard.pop();
  };
  return { table, socket, send, heard, subscribe, settle };
}

it('keeps one feed for an id that is used again and again, and can still end it', async () => {
  const { table, send, heard, subscribe, settle } = await open();
  const [id, complete] = ['7:"a', { id: '7:"a', type: 'complete' }];
  send(subscribe(id));
  await settle();
  send(...upTo(150).flatMap(() => [complete, subscribe(id)]));
  await settle();
  const { events } = await table.punch('ann');
  await until(() => heard.length >= events.length);
  send(complete);
  await settle();
  await table.punch('bob');
  await settle();
  expect(heard).toEqual(
    events.map(({ sequence }) => ({
      id,
      type: 'next',
      payload: { data: { gameEvents: { sequence } } },
    })),
  );
});

it('refuses only the subscriptions past the limit, when all arrive together', async () => {
  const { send, heard, subscribe, settle } = await open();
  const ids = upTo(LIMITS.operationsPerSocket + 2).map(String);
  send(...ids.flatMap((id) => [subscribe(id), { id, type: 'complete' }, subscribe(id)]));
  await until(() => heard.length >= 2);
  await settle();
  expect(heard.map(({ id, payload }) => [id, payload[0].extensions.code])).toEqual(
    ids.slice(-2).map((id) => [id, 'TOO_MANY_OPERATIONS']),
  );
});

it('closes a socket that uses an id which is still under way', async () => {
  const { socket, send, subscribe } = await open();
  send(subscribe('1'), subscribe('1'));
  expect((await once(socket, 'close'))[0]).toBe(4409);
});

it('pings among its data, so that a slow reader can show that it is there', async () => {
  const { socket, send, heard } = await open();
  let pings = 0;
  socket.on('ping', () => pings++);
  const query = 'query ($script: String!) { runScript(script: $script) { output } }';
  const script = `hero mage|Zoë\n${'status Zoë\n'.repeat(5000)}`;
  send({ id: '1', type: 'subscribe', payload: { query, variables: { script } } });
  const [answer] = await until(() => heard.length > 0 && heard);
  expect(answer.payload.data.runScript.output.split('Zoë').length).toBeGreaterThan(5000);
  // At 20 kB/s that is a pong every second, and the heartbeat allows twenty.
  expect(pings).toBeGreaterThan(JSON.stringify(answer).length / 20_000);
});

it('closes a socket that answers no ping', async () => {
  const { socketUrl } = await serve({ waits: { pong: 20 } });
  const socket = new WebSocket(socketUrl, 'graphql-transport-ws', { autoPong: false });
  expect((await once(socket, 'close'))[0]).toBe(1006);
});

it('does not wait for ever for an operation when it stops', async () => {
  const schema = buildSchema('type Query { stuck: Int }');
  const resolve = jest.fn(() => new Promise(() => {}));
  schema.getQueryType().getFields().stuck.resolve = resolve;
  const settings = new Settings({ rateLimit: 0, waits: PATIENT });
  const operations = new SocketOperations(
    schema,
    new QueryValidator(schema),
    new ClientPolicy(settings),
    settings,
  );
  let receive;
  const socket = {
    protocol: 'graphql-transport-ws',
    send() {},
    close() {},
    onMessage: (handle) => (receive = handle),
  };
  const closed = operations.protocol.opened(socket, {
    address: '',
    send() {},
    credentials: NOBODY,
    onApiKey() {},
  });
  await receive(JSON.stringify({ type: 'connection_init' }));
  receive(JSON.stringify({ id: '1', type: 'subscribe', payload: { query: '{ stuck }' } }));
  await until(() => resolve.mock.calls.length > 0);
  await expect(operations.drain(1)).resolves.toBeUndefined();
  await closed();
});
