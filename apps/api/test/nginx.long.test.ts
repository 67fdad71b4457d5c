import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import WebSocket from 'ws';
import { makeCertificate } from './support/certificate.js';
import { itWith, startDaemon } from './support/daemons.js';
import { freePort } from './support/postgres.cjs';
import { serve } from './support/servers.js';

const [SITE] = readFileSync(join(__dirname, '../../../docs/server.md'), 'utf8').match(
  /(?<=```nginx\n)[^`]+/,
);

itWith('nginx')("works behind the docs' configuration, in real nginx", async () => {
  const api = await serve({ trustedProxies: 1, logLevel: 'debug' });
  const port = await freePort();
  const site = SITE.replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('http://127.0.0.1:4000', api.url)
    .replaceAll('/etc/letsencrypt/live/game.example/', '');
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (it) => `${it}_temp_path ${it};`,
  );
  const conf = `daemon off; pid pid; events {} http { access_log off; ${folders.join(' ')} ${site} }`;
  const { key, cert: ca } = makeCertificate('IP:127.0.0.1');
  const files = { 'nginx.conf': conf, 'privkey.pem': key, 'fullchain.pem': ca };
  await startDaemon('nginx', ['-p', '.', '-e', 'stderr', '-c', 'nginx.conf'], files, port);

  const origin = `https://127.0.0.1:${port}`;
  // From an address of its own, and claiming another: the server must see the true one.
  const visitor = { ca, localAddress: '127.0.0.2', headers: { 'x-forwarded-for': '192.0.2.1' } };
  const [response] = await once(get(`${origin}/graphql?query={__typename}`, visitor), 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(JSON.parse(api.logs.at(-1)).address).toBe('127.0.0.2');

  const table = await api.create();
  const socket = new WebSocket(`${origin}/graphql`, 'graphql-transport-ws', { origin, ca });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await once(socket, 'message');
  const query = `subscription { gameEvents(gameId: "${table.id}") { sequence } }`;
  socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
  const [message] = await once(socket, 'message');
  expect(JSON.parse(message).payload.data.gameEvents.sequence).toBe(1);
  socket.close();
});
