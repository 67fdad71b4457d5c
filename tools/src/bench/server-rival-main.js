// boardgame.io's server, on a free loopback port. With a folder it stores games there.
import { rivalDuel } from './rival-duel.js';
import { requireRival } from './rival.js';

const { FlatFile, Server } = requireRival('boardgame.io/server');
const dir = process.argv[2];
const server = Server({ games: [rivalDuel], origins: false, db: dir && new FlatFile({ dir }) });
const listen = server.app.listen.bind(server.app);
server.app.listen = (/** @type {number} */ port, /** @type {() => void} */ ready) =>
  listen(port, '127.0.0.1', ready);
const { appServer } = await server.run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
