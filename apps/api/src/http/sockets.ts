import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, handleProtocols, type Server as Protocol } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import { internalError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { withClientId, withUniqueIds } from './operation-ids.js';
import type { Send } from './relay.js';
import type { Connection } from './socket-operations.js';
import type { Visitors } from './visitors.js';

const PING_MS = 20_000;
const GOING_AWAY = 1001;

/** Below this much unread, a subscription goes straight on to its next event. */
const HIGH_WATER_BYTES = 64_000;

function turnAway(stream: Duplex, status: number): void {
  const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  stream.end(reply, () => stream.destroy());
}

/** Resolves when there is room for more, which is what holds back a slow client's subscriptions. */
function senderFor(socket: WebSocket, stream: Duplex): Send {
  const uncork = (): void => stream.uncork();
  return (message) => {
    const data = withClientId(message);
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > LIMITS.unreadBytes) return socket.terminate();
    // A move's answer and its events leave in one system call.
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(uncork);
    }
    if (socket.bufferedAmount + data.length < HIGH_WATER_BYTES) return socket.send(data);
    return new Promise((resolve) => socket.send(data, () => resolve()));
  };
}

/** WebSockets for graphql-ws, whose own adapter prints stack traces and has no limits. */
export class Sockets {
  readonly #server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.bodyBytes,
    handleProtocols,
  });
  readonly #openByAddress = new Map<string, number>();
  readonly #silent = new WeakSet<WebSocket>();
  readonly #pings = setInterval(() => this.ping(), PING_MS).unref();

  constructor(
    private readonly path: string,
    private readonly protocol: Protocol<Connection>,
    private readonly visitors: Visitors,
    private readonly log: Logger,
  ) {}

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const address = this.visitors.addressOf(request);
    if (request.url?.split('?')[0] !== this.path) return turnAway(stream, 404);
    if (!this.visitors.mayOpenSocket(request)) return turnAway(stream, 403);
    const limited = await this.visitors.count(address);
    if (limited || this.tally(address, 0) >= LIMITS.socketsPerAddress) return turnAway(stream, 429);
    this.#server.handleUpgrade(request, stream, head, (socket) =>
      this.serve(socket, stream, address),
    );
  }

  /** Clients take this code as a reason to connect again. */
  close(): void {
    clearInterval(this.#pings);
    this.#server.close();
    for (const socket of this.#server.clients) {
      socket.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => socket.terminate(), 1000).unref();
    }
  }

  private serve(socket: WebSocket, stream: Duplex, address: string): void {
    const fail = (error: unknown): void =>
      socket.close(CloseCode.InternalServerError, internalError(this.log, error).message);
    const send = senderFor(socket, stream);
    const closed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send,
        close: (code, reason) => socket.close(code, reason?.slice(0, 40)),
        onMessage: (handle) => {
          const receive = withUniqueIds(handle);
          socket.on('message', (data) => receive(String(data)).catch(fail));
        },
      },
      { address, send, tokenHash: null },
    );
    this.tally(address, 1);
    // After a bad frame or one that is too large, ws closes the socket with the right code itself.
    socket.on('error', () => {});
    socket.on('pong', () => this.#silent.delete(socket));
    socket.once('close', (code, reason) => {
      this.tally(address, -1);
      closed(code, String(reason)).catch(fail);
    });
  }

  private tally(address: string, change: number): number {
    const open = (this.#openByAddress.get(address) ?? 0) + change;
    if (open === 0) this.#openByAddress.delete(address);
    else this.#openByAddress.set(address, open);
    return open;
  }

  private ping(): void {
    for (const socket of this.#server.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      else socket.ping();
      this.#silent.add(socket);
    }
  }
}
