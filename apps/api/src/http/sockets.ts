import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, handleProtocols, type Server as Protocol } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { internalError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Credentials } from '../secrets.js';
import type { Settings } from '../settings.js';
import { withUniqueIds } from './operation-ids.js';
import { senderFor } from './socket-sender.js';
import type { SocketContext } from './socket-operations.js';
import type { ClientPolicy } from './client-policy.js';

const GOING_AWAY = 1001;

function refuseUpgrade(stream: Duplex, status: number): void {
  const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  stream.end(reply, () => stream.destroy());
}

/** WebSockets for graphql-ws, whose own adapter prints stack traces and has no limits. */
export class Sockets {
  readonly #server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.bodyBytes,
    handleProtocols,
  });
  readonly #openByAddress = new Map<string, number>();
  readonly #awaitingPong = new WeakSet<WebSocket>();
  readonly #pings: NodeJS.Timeout;

  constructor(
    private readonly path: string,
    private readonly protocol: Protocol<SocketContext>,
    private readonly policy: ClientPolicy,
    private readonly settings: Settings,
  ) {
    this.#pings = setInterval(() => this.ping(), settings.waits.pong).unref();
  }

  get count(): number {
    return this.#server.clients.size;
  }

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const address = this.policy.addressOf(request);
    if (request.url?.split('?')[0] !== this.path) return refuseUpgrade(stream, 404);
    if (!this.policy.mayOpenSocket(request)) return refuseUpgrade(stream, 403);
    const credentials = this.policy.credentialsIn(request.headers);
    const limited = await this.policy.countRequest(address, credentials);
    const isFull = !credentials.hasApiKey && this.socketsFrom(address) >= LIMITS.socketsPerAddress;
    if (limited || isFull) return refuseUpgrade(stream, 429);
    this.#server.handleUpgrade(request, stream, head, (socket) =>
      this.serve(socket, stream, address, credentials),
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

  private serve(
    socket: WebSocket,
    stream: Duplex,
    address: string,
    credentials: Credentials,
  ): void {
    const fail = (error: unknown): void =>
      socket.close(CloseCode.InternalServerError, internalError(this.settings.log, error).message);
    const send = senderFor(socket, stream);
    let isCounted = !credentials.hasApiKey;
    const uncount = (): void => {
      if (isCounted) this.countSocket(address, -1);
      isCounted = false;
    };
    const onApiKey = (): void => {
      uncount();
      void this.policy.uncountRequest(address);
    };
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
      { address, send, credentials, onApiKey },
    );
    if (isCounted) this.countSocket(address, 1);
    // After a bad frame or one that is too large, ws closes the socket with the right code itself.
    socket.on('error', () => {});
    socket.on('pong', () => this.#awaitingPong.delete(socket));
    socket.once('close', (code, reason) => {
      uncount();
      closed(code, String(reason)).catch(fail);
    });
  }

  private socketsFrom(address: string): number {
    return this.#openByAddress.get(address) ?? 0;
  }

  private countSocket(address: string, change: 1 | -1): void {
    const open = this.socketsFrom(address) + change;
    if (open === 0) this.#openByAddress.delete(address);
    else this.#openByAddress.set(address, open);
  }

  private ping(): void {
    for (const socket of this.#server.clients) {
      if (this.#awaitingPong.has(socket)) socket.terminate();
      else socket.ping();
      this.#awaitingPong.add(socket);
    }
  }
}
