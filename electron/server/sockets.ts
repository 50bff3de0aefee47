import { LIMITS } from '@shared/limits';
import { BEAT_MS, CROWD_SOCKET_PATH, SOCKET_PATH } from '@shared/protocol/link';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { turnAway } from '../network/access';
import { type Holder, holdersIn } from '../network/holders';
import { BrowserClient, type ClientNeeds, type Visitor } from './browser-client';
import { Connection } from './connection';
import { relayToCrowd, type CrowdNeeds } from './crowd-routes';
import { type StandbyRoutes, STANDBY_PATH } from './standby-routes';

/** A browser that doesn't answer one ping, or hasn't said hello by then, is dropped at the next. */
const PING_MS = 4000;
/** Places beyond the limit, for the host, each role and each seat. */
const RESERVED = 4;

export interface SocketsNeeds extends ClientNeeds, CrowdNeeds {
  whyForeign(request: IncomingMessage): string | undefined;
  standbyRoutes(): StandbyRoutes | undefined;
}

interface Admitted {
  browser: BrowserClient;

  alive: boolean;
  /** Whose reserved place it has: the host's, a role's, or a seat's by its code. */
  holder: string | undefined;
}

/** Lets browsers in, and keeps the list of them. */
export class Sockets {
  readonly #needs: SocketsNeeds;
  /** Up to twice the limit is read, so that a message a little too large gets a refusal that names the limit. */
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 2 * LIMITS.messageBytes,
  });
  readonly #open = new Map<WebSocket, Admitted>();
  /** Phones that are passed on to the crowd's thread. */
  readonly #relayed = new Map<Duplex, Pick<Visitor, 'address' | 'isRemote'>>();

  constructor(needs: SocketsNeeds) {
    this.#needs = needs;
  }

  start(): void {
    setInterval(() => this.#ping(), PING_MS).unref();
    setInterval(() => {
      for (const { browser } of this.#open.values()) browser.beat();
    }, BEAT_MS).unref();
  }

  get browsers(): BrowserClient[] {
    return [...this.#open.values()].map(({ browser }) => browser);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { 'sec-websocket-protocol': code = '' } = request.headers;
    socket.on('error', () => socket.destroy());
    const foreign = this.#needs.whyForeign(request);
    const pathname = request.url?.split('?')[0];
    if (foreign) return turnAway(socket, 403, foreign);
    if (pathname === CROWD_SOCKET_PATH) {
      this.#relayed.set(socket, {
        address: request.socket.remoteAddress ?? '',
        isRemote: this.#needs.isRemote(request),
      });
      socket.on('close', () => this.#relayed.delete(socket));
      return void relayToCrowd(this.#needs, request, socket, head);
    }
    if (pathname?.startsWith(STANDBY_PATH) && !this.#needs.isRemote(request))
      return this.#needs.standbyRoutes()?.upgrade(request, socket, head);
    if (pathname !== SOCKET_PATH) return turnAway(socket, 404, 'There is no such route.');

    const isRemote = this.#needs.isRemote(request);
    const holders = isRemote ? [] : holdersIn(request.headers, this.#needs.tokens());
    // A page can set no header on its socket, so a remote player's copy of the show gives their code as the protocol.
    const holder = !this.#needs.phones.reception.seatOf(code) ? holders[0] : code;
    if (this.#open.size >= LIMITS.browsers) {
      if (holder === undefined)
        return turnAway(socket, 429, `At most ${LIMITS.browsers} browsers can be connected.`);
      const own = [...this.#open].filter(([, entry]) => entry.holder === holder);
      for (const [oldest] of own.slice(0, 1 - RESERVED)) oldest.terminate();
    }
    const visitor = {
      address: isRemote ? 'the public address' : (request.socket.remoteAddress ?? ''),
      holders,
      isRemote,
      isObs: request.headers['user-agent']?.includes(' OBS/') ?? false,
    };
    this.#server.handleUpgrade(request, socket, head, (opened) => this.#admit(opened, visitor, holder));
  }

  drop(isUnwelcome: (visitor: Pick<Visitor, 'address' | 'isRemote'> & { role?: Holder }) => boolean): void {
    for (const [socket, visitor] of this.#relayed) if (isUnwelcome(visitor)) socket.destroy();
    for (const [socket, { browser }] of this.#open) if (isUnwelcome(browser)) socket.terminate();
  }

  #admit(socket: WebSocket, visitor: Visitor, holder: string | undefined): void {
    const browser = new BrowserClient(new Connection(socket), this.#needs, visitor);
    const entry = { browser, alive: true, holder };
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

  #ping(): void {
    for (const [socket, entry] of this.#open) {
      if (entry.alive) socket.ping();
      else socket.terminate();
      entry.alive = false;
    }
  }
}
