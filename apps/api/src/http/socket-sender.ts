import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { LIMITS } from '../limits.js';
import type { Send } from './subscribe.js';

/** Below this much unread, a subscription goes straight on to its next event. */
const HIGH_WATER_BYTES = 64_000;

/**
 * The heartbeat's ping waits behind all that is unread, which the kernel lets grow to megabytes. So
 * pings also go out among the data, and a slow reader's pongs show that it is still reading.
 */
const BYTES_PER_PING = 16_000;

/** Resolves when there is room for more, which is what holds back a slow client's subscriptions. */
export function senderFor(socket: WebSocket, stream: Duplex): Send {
  const uncork = (): void => stream.uncork();
  let sincePing = 0;

  const sendFrame = (frame: string | Buffer, fin: boolean, onWritten?: () => void): void => {
    socket.send(frame, { binary: false, fin }, fin ? onWritten : undefined);
    if ((sincePing += Buffer.byteLength(frame)) < BYTES_PER_PING) return;
    sincePing = 0;
    socket.ping();
  };

  const write = (text: string, onWritten?: () => void): void => {
    if (Buffer.byteLength(text) <= BYTES_PER_PING) return sendFrame(text, true, onWritten);
    const bytes = Buffer.from(text);
    for (let from = 0; from < bytes.length; from += BYTES_PER_PING) {
      const to = from + BYTES_PER_PING;
      sendFrame(bytes.subarray(from, to), to >= bytes.length, onWritten);
    }
  };

  return (message) => {
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > LIMITS.unreadBytes) return socket.terminate();
    // A move's answer and its events leave in one system call.
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(uncork);
    }
    if (socket.bufferedAmount + message.length < HIGH_WATER_BYTES) return write(message);
    return new Promise((resolve) => write(message, () => resolve()));
  };
}
