import type { ToBrowser } from '@shared/protocol/messages';
import type { WebSocket } from 'ws';

/** About twenty snapshots. A client that is this far behind has stalled. */
const MOST_BUFFERED = 1024 * 1024;
export const HOLD_MS = 25;

/** One message goes to many, and is encoded once. */
const encoded = new WeakMap<ToBrowser, Buffer>();

function encode(message: ToBrowser): Buffer {
  const bytes = encoded.get(message) ?? Buffer.from(JSON.stringify(message));
  encoded.set(message, bytes);
  return bytes;
}

const held: { connection: Connection; message: ToBrowser }[] = [];

function sendHeld(): void {
  for (const { connection, message } of held.splice(0)) connection.send(message);
}

/** The sending side of one browser's socket. */
export class Connection {
  readonly #socket: WebSocket;

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  send(message: ToBrowser): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MOST_BUFFERED) socket.terminate();
    else socket.send(encode(message), { binary: false });
  }

  /** After the room's own windows have drawn, so that a crowd of viewers can't slow them. */
  sendSoon(message: ToBrowser): void {
    if (held.length === 0) setTimeout(sendHeld, HOLD_MS);
    held.push({ connection: this, message });
  }

  close(code: number, reason: string): void {
    this.#socket.close(code, reason);
  }
}
