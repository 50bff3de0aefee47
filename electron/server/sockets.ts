import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { LIMITS } from '@shared/limits';
import { SOCKET_PATH } from '@shared/protocol/link';
import { isLoopback, isSignedIn, whyForeign } from './access';
import { Connection } from './connection';
import { BrowserClient, type ClientNeeds } from './browser-client';

/** A browser that doesn't answer one heartbeat, or hasn't said hello by then, is dropped at the next. */
const HEARTBEAT_MS = 4000;

function turnAway(socket: Duplex, status: number, error: string): void {
  const body = JSON.stringify({ error });
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
}

/** Lets browsers in, and keeps the list of them. */
export class Sockets {
  readonly #needs: ClientNeeds & { lan(): boolean };
  /** Up to twice the limit is read, so that a message a little too large gets a refusal that names the limit. */
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 2 * LIMITS.messageBytes,
  });
  readonly #open = new Map<WebSocket, { browser: BrowserClient; alive: boolean }>();

  constructor(needs: ClientNeeds & { lan(): boolean }) {
    this.#needs = needs;
  }

  start(): void {
    setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  }

  get browsers(): BrowserClient[] {
    return [...this.#open.values()].map(({ browser }) => browser);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { host, origin, authorization, cookie } = request.headers;
    socket.on('error', () => socket.destroy());
    const foreign = whyForeign(host, origin, this.#needs.lan());
    const signedIn = isSignedIn(authorization, cookie, this.#needs.token());
    if (foreign) return turnAway(socket, 403, foreign);
    if (request.url?.split('?')[0] !== SOCKET_PATH) return turnAway(socket, 404, 'There is no such route.');
    // A full house must not lock the host out.
    if (this.#open.size >= LIMITS.browsers + (signedIn ? 4 : 0))
      return turnAway(socket, 429, `At most ${LIMITS.browsers} browsers can be connected.`);
    this.#server.handleUpgrade(request, socket, head, (opened) =>
      this.#admit(opened, request.socket.remoteAddress ?? '', signedIn),
    );
  }

  dropOutsiders(): void {
    for (const [socket, { browser }] of this.#open) if (!isLoopback(browser.address)) socket.terminate();
  }

  #admit(socket: WebSocket, address: string, signedIn: boolean): void {
    const browser = new BrowserClient(new Connection(socket), this.#needs, address, signedIn);
    const entry = { browser, alive: true };
    this.#open.set(socket, entry);
    socket.on('message', (data: Buffer) => socket.readyState === socket.OPEN && browser.receive(data));
    socket.on('pong', () => (entry.alive = browser.page !== undefined));
    // The library closes the socket, with the fitting code.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#open.delete(socket);
      browser.end();
      this.#needs.browsersChanged();
    });
  }

  #beat(): void {
    for (const [socket, entry] of this.#open) {
      if (entry.alive) socket.ping();
      else socket.terminate();
      entry.alive = false;
    }
  }
}
