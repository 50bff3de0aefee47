import type { ToBrowser } from '@shared/protocol/messages';
import type { WebSocket } from 'ws';
import { afterStage } from '../evening/stage-first';

/** About twenty snapshots. A client that is this far behind has stalled. */
const MOST_BUFFERED = 1024 * 1024;

/** One message goes to many, and is encoded once. */
const encoded = new WeakMap<object, Buffer>();

function encode(message: object): Buffer {
  const bytes = encoded.get(message) ?? Buffer.from(JSON.stringify(message));
  encoded.set(message, bytes);
  return bytes;
}

/** The sending side of the socket of one browser, or of the standby. */
export class Connection<Message extends object = ToBrowser> {
  readonly #socket: WebSocket;
  readonly #mostBuffered: number;

  constructor(socket: WebSocket, mostBuffered = MOST_BUFFERED) {
    this.#socket = socket;
    this.#mostBuffered = mostBuffered;
  }

  send(message: Message): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > this.#mostBuffered) socket.terminate();
    else socket.send(encode(message), { binary: false });
  }

  /** After the room's own windows have drawn, so that a crowd of viewers can't slow them. */
  sendSoon(message: Message): void {
    afterStage(() => this.send(message));
  }

  close(code: number, reason: string): void {
    this.#socket.close(code, reason);
  }
}
