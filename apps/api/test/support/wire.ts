import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between a server and the tests' PostgreSQL, and can be cut. */
export async function wireTo(database: string) {
  const address = new URL(database);
  const port = Number(address.port);
  const sockets = new Set<Socket>();
  const wire = {
    url: '',
    down: false,
    /** Lets the next COMMIT through, and loses the answer to it. */
    loseCommit: false,
    cut() {
      wire.down = true;
      for (const socket of sockets) socket.destroy();
    },
  };
  const server = createServer((near) => {
    if (wire.down) return void near.destroy();
    const far = connect(port, '127.0.0.1');
    let deaf = false;
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay().unref());
      socket.on('error', () => {}).on('close', () => [near, far].map((end) => end.destroy()));
    }
    near.on('data', (bytes) => {
      if (wire.loseCommit && bytes.includes('commit\0')) [deaf, wire.loseCommit] = [true, false];
      far.write(bytes);
    });
    far.on('data', (bytes) => (deaf ? near.destroy() : near.write(bytes)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  address.port = String((server.address() as AddressInfo).port);
  wire.url = address.href;
  return wire;
}
