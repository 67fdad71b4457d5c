import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { hostname } from 'node:os';
import { whyNotAdmitted } from '../src/http/admission.js';
import { Settings } from '../src/settings.js';
import { knock } from './support/client.js';
import { serve } from './support/servers.js';

/** The statuses of a query and of a socket. fetch would not send a Host of our choosing. */
async function statuses(api, headers) {
  const [response] = await once(
    get(`${api.url}/graphql?query={__typename}`, { headers }),
    'response',
  );
  return [response.resume().statusCode, await knock(api, { headers })];
}

const [IN, OUT] = [
  [200, 101],
  [403, 403],
];

it("answers on loopback only to this machine's own names", async () => {
  const api = await serve();
  for (const host of [
    'localhost',
    'LOCALHOST.:80',
    'a.localhost:1',
    '127.0.0.1:9',
    '[::1]:9',
    hostname(),
  ])
    expect([host, await statuses(api, { host })]).toEqual([host, IN]);
  for (const host of ['other.example:4000', 'localhost.other.example', '127.0.0.1.other.example'])
    expect([host, await statuses(api, { host, origin: `http://${host}` })]).toEqual([host, OUT]);
  expect(api.logs.map((line) => JSON.parse(line))).toMatchObject([
    { host: 'other.example:4000', msg: expect.stringContaining('--allow-host') },
  ]);
});

it('answers to the names that it is given, and with none to any that a proxy passes on', async () => {
  const named = await serve({ allowedHosts: ['Game.example'], trustedProxies: 1 });
  expect(await statuses(named, { host: 'game.example:8443' })).toEqual(IN);
  expect(await statuses(named, { host: 'other.example' })).toEqual(OUT);
  expect(await statuses(await serve({ trustedProxies: 1 }), { host: 'game.example' })).toEqual(IN);
});

it.each(['x-forwarded-for', 'forwarded', 'x-real-ip'])(
  'refuses an undeclared proxy that sends %s, and names the mend',
  async (header) => {
    const [api, headers] = [await serve(), { [header]: '192.0.2.1' }];
    expect(await statuses(api, headers)).toEqual(OUT);
    expect(await (await api.post({}, headers)).text()).toContain('--trust-proxy 1');
    expect(api.logs).toEqual([expect.stringContaining('--trust-proxy 1')]);
    expect(await statuses(await serve({ trustedProxies: 0 }), headers)).toEqual(IN);
  },
);

it('logs a proxy that sends no header, once it reaches the rate limit', async () => {
  const api = await serve({ rateLimit: 1 });
  for (let i = 0; i < 3; i++) await api.send('{ __typename }');
  expect(api.logs).toEqual([expect.stringContaining('--trust-proxy')]);
});

it.each([
  ['a friend on the network, by any name', '192.168.0.7', { host: 'den.lan' }, true],
  ["a visitor behind an office's proxy", '203.0.113.9', { 'x-forwarded-for': '10.0.0.1' }, true],
  ['a proxy in the next container', '::ffff:172.18.0.2', { 'x-forwarded-for': '192.0.2.1' }, false],
])('judges %s', (_who, remoteAddress, headers, isAdmitted) => {
  const settings = new Settings({ host: '0.0.0.0', logLevel: 'silent' });
  const request = { headers, socket: { remoteAddress, localAddress: '192.168.0.2' } };
  expect(whyNotAdmitted(settings, request as unknown as IncomingMessage) === null).toBe(isAdmitted);
});
