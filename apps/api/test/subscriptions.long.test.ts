import { once } from 'node:events';
import WebSocket from 'ws';
import { until, upTo } from './support/client.js';
import { onBothDatabases } from './support/databases.js';
import { serve } from './support/servers.js';

onBothDatabases((newDatabase) => {
  it('holds back a subscriber who does not read, and loses none of its events', async () => {
    const api = await serve({ database: await newDatabase() });
    const table = await api.create({ ruleset: 'heroes' });
    await table.do('addCharacter', { class: 'mage', id: 'a', name: 'A'.repeat(200) });
    const socket = new WebSocket(api.socketUrl, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    // 40 MB in all. Were they queued, the server would pass its limit and drop the socket.
    const fields = `sequence ${upTo(100).map((i) => `t${i}: text`)}`;
    const query = `subscription { gameEvents(gameId: "${table.id}") { ${fields} } }`;
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
    await once(socket, 'message');
    socket.pause();
    const { game } = await table.do('applyScript', { script: 'level a\n'.repeat(1700) });
    const reader = api.watch(table.id, 0, fields);
    await until(() => reader.events.at(-1)?.sequence >= game.lastSequence);

    const seen = { events: [] };
    socket.on('message', (text) => seen.events.push(JSON.parse(text).payload.data.gameEvents));
    socket.resume();
    await until(() => seen.events.length === 1700 || socket.readyState !== socket.OPEN);
    expect(seen.events.map(({ sequence }) => sequence)).toEqual(upTo(1701, 2));
    socket.close();
  });
});
