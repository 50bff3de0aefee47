import type { WebSocket } from 'ws';
import { LIMITS } from '@shared/limits';
import type { Pairing } from '@shared/protocol/standby';

const MOST = 2 * (LIMITS.people + LIMITS.browsers);

/** The pages of the other computer that are waiting to hear that this one has taken over. */
export class Lookouts {
  /** Each waiting socket, with the term in which its page was served. */
  readonly #waiting = new Map<WebSocket, number>();

  add(socket: WebSocket, term: number, pairing: Pairing): void {
    socket.on('error', () => {}).on('close', () => this.#waiting.delete(socket));
    this.#waiting.set(socket, term);
    // These sockets are silent, so one whose phone has left may never close. Drop the oldest when there are too many.
    const [oldest] = this.#waiting.keys();
    if (this.#waiting.size > MOST) oldest?.terminate();
    call(socket, term, pairing);
  }

  callAll(pairing: Pairing): void {
    for (const [socket, term] of this.#waiting) call(socket, term, pairing);
  }
}

function call(socket: WebSocket, since: number, { role, term }: Pairing): void {
  if (role === 'leads' && term > since) socket.send('come');
}
