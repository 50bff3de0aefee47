import { Crowd } from '@shared/evening/crowd/crowd';
import type { Member } from '@shared/evening/crowd/ledger';
import { guestViews } from '@shared/evening/crowd/views';
import { LIMITS } from '@shared/limits';
import { fromGuestSchema, type FromGuest, type GuestView, type ToGuest } from '@shared/protocol/guest';
import { BEAT_MS } from '@shared/protocol/link';
import type { ToSocket } from '@shared/protocol/messages';
import type { Look } from '@shared/protocol/presentation';
import { GUEST_TOO_FAST, RateLimit } from '@shared/protocol/rate-limit';
import { DONE, invalid, refused, type Outcome } from '@shared/refusal';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { isOwnPage, turnAway } from '../server/access';
import { LOOPBACK } from '../server/listen';
import { parseAs } from '../storage/json';
import type { CrowdReply } from './messages';

/** The stage is drawn first, and phones a moment later. */
const REFRESH_MS = 150;
/** So many phones are served at a time, so that an answer never waits long behind them. */
const SLICE = 100;
const BEAT_SLICES = 20;
/** A phone is pinged at every so many beats, and dropped if it hasn't answered by the next ping. */
const BEATS_TO_A_PING = 10;
const MOST_SOCKETS = LIMITS.crowd + 1000;
const MOST_FOR_ONE = 3;
const MESSAGE_BYTES = 4096;
const MOST_BUFFERED = 64 * 1024;
const MOST_REFUSED_A_SECOND = 30;
const BEAT = JSON.stringify({ type: 'beat' });

export interface GuestsNeeds {
  crowd(): Crowd;
  title(): string;
  mainTime(): number;
  join(token: string, wanted: { name: string; team?: string | null }): Promise<CrowdReply>;
  answer(token: string, choice: number, poll: number): Promise<CrowdReply>;
}

interface Guest {
  socket: WebSocket;
  token?: string;
  shown?: string;
  look?: string;
  isAlive: boolean;
  /** Its turn among the beats. */
  slice: number;
}

/** The guests' phones. A socket can't be handed from one thread to another, so these come to a port of their own. */
export class Guests {
  port: Promise<number | null> = Promise.resolve(null);
  readonly #needs: GuestsNeeds;
  readonly #http = createServer((_request, response) => response.writeHead(404).end());
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MESSAGE_BYTES,
  });
  readonly #all = new Set<Guest>();
  readonly #byToken = new Map<string, Guest[]>();
  readonly #stale = new Set<Guest>();
  readonly #beats = setInterval(() => this.#beat(), BEAT_MS / BEAT_SLICES);
  #refreshing: NodeJS.Timeout | undefined;
  #lan: boolean | undefined;
  #look = '';
  #arrivals = 0;
  #ticks = 0;

  constructor(needs: GuestsNeeds) {
    this.#needs = needs;
    this.#http.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      const { host, origin } = request.headers;
      if (!isOwnPage(host, origin, this.#lan === true))
        return turnAway(socket, 403, 'Requests from other sites are refused.');
      this.#server.handleUpgrade(request, socket, head, (opened) => this.#admit(opened));
    });
  }

  /** How many who have joined are connected. */
  get joined(): number {
    const { ledger } = this.#needs.crowd();
    return [...this.#byToken.keys()].filter((token) => ledger.holderOf(token)?.gone === null).length;
  }

  listen(lan: boolean): void {
    if (lan === this.#lan) return;
    this.#lan = lan;
    this.port = this.port.then(async () => {
      if (this.#http.listening) this.#http.close();
      // Those who may still come, come back.
      if (!lan) for (const { socket } of this.#all) socket.terminate();
      await once(
        this.#http.listen({ port: 0, host: lan ? '0.0.0.0' : LOOPBACK, backlog: LIMITS.crowd }),
        'listening',
      );
      return (this.#http.address() as AddressInfo).port;
    });
  }

  wear(look: Look): void {
    this.#look = JSON.stringify({ type: 'look', look } satisfies ToGuest);
  }

  /** Brings one person's phones up to date, or everyone's. */
  refresh(token?: string): void {
    for (const guest of token === undefined ? this.#all : (this.#byToken.get(token) ?? []))
      this.#stale.add(guest);
    if (this.#stale.size > 0 && !this.#refreshing)
      this.#refreshing = setTimeout(() => this.#serveStale(), REFRESH_MS);
  }

  close(): void {
    clearInterval(this.#beats);
    void this.port.then(() => this.#http.close());
    for (const { socket } of this.#all) socket.terminate();
  }

  #serveStale(viewOf?: { version: number; of: (member: Member) => GuestView }): void {
    const crowd = this.#needs.crowd();
    const views =
      viewOf?.version === crowd.version ? viewOf : { version: crowd.version, of: guestViews(crowd) };
    let left = SLICE;
    for (const guest of this.#stale) {
      if (left-- === 0) break;
      this.#stale.delete(guest);
      if (guest.token === undefined) continue;
      const member = crowd.ledger.holderOf(guest.token);
      const { open, teams, madeUp } = crowd.rules;
      const message: ToGuest =
        member?.gone === null
          ? { type: 'guest', view: views.of(member), now: this.#needs.mainTime() }
          : {
              type: 'door',
              view: { title: this.#needs.title(), open, teams, madeUp, wasRemoved: member !== undefined },
            };
      const shown = JSON.stringify(message.view);
      if (guest.look !== this.#look) send(guest, (guest.look = this.#look));
      if (guest.shown !== shown) send(guest, JSON.stringify(message));
      guest.shown = shown;
    }
    this.#refreshing = this.#stale.size > 0 ? setTimeout(() => this.#serveStale(views)) : undefined;
  }

  #admit(socket: WebSocket): void {
    const guest: Guest = { socket, isAlive: true, slice: this.#arrivals++ % BEAT_SLICES };
    const [rate, patience] = [
      new RateLimit(LIMITS.crowdMessagesPerSecond),
      new RateLimit(MOST_REFUSED_A_SECOND),
    ];
    this.#all.add(guest);
    if (this.#all.size > MOST_SOCKETS) this.#makeRoom();
    // The library closes the socket, with the fitting code.
    socket.on('error', () => {});
    socket.on('pong', () => (guest.isAlive = guest.token !== undefined));
    socket.on('close', () => this.#forget(guest));
    socket.on('message', (data: Buffer) => {
      if (!this.#all.has(guest)) return;
      const isAllowed = rate.allows(performance.now());
      if (!isAllowed && !patience.allows(performance.now())) return this.#drop(guest);
      const { serial, message } = parseAs(fromGuestSchema, data.toString()) ?? {};
      const answer = (outcome: Outcome): void =>
        send(guest, JSON.stringify({ type: 'answer', serial, outcome } satisfies ToSocket));
      if (!message) answer(invalid('That is no message of a guest.'));
      else if (!isAllowed) answer(invalid(GUEST_TOO_FAST));
      else void this.#handle(guest, message).then(answer);
    });
  }

  async #handle(guest: Guest, message: FromGuest): Promise<Outcome> {
    if (message.type === 'hello') return this.#greet(guest, message.token);
    const { token } = guest;
    if (token === undefined) return invalid('Say hello first.');
    const reply = await (message.type === 'join'
      ? this.#needs.join(token, message)
      : this.#needs.answer(token, message.choice, message.poll));
    this.refresh(token);
    return reply.status === 200 ? DONE : refused(reply.error);
  }

  #greet(guest: Guest, token: string): Outcome {
    if (guest.token !== undefined) return invalid('This socket has said hello already.');
    guest.token = token;
    const own = [...(this.#byToken.get(token) ?? []), guest];
    this.#byToken.set(token, own);
    for (const old of own.slice(0, -MOST_FOR_ONE)) this.#drop(old);
    this.refresh(token);
    return DONE;
  }

  /** Whoever has stood longest at the door gives way, so that one who has joined always gets back in. */
  #makeRoom(): void {
    const { ledger } = this.#needs.crowd();
    const isSpare = (guest: Guest): boolean =>
      guest.token === undefined ||
      ledger.holderOf(guest.token)?.gone !== null ||
      this.#byToken.get(guest.token)?.at(-1) !== guest;
    const spare = [...this.#all].find(isSpare);
    if (spare) this.#drop(spare);
  }

  #drop(guest: Guest): void {
    guest.socket.terminate();
    this.#forget(guest);
  }

  #forget(guest: Guest): void {
    this.#all.delete(guest);
    this.#stale.delete(guest);
    if (guest.token === undefined) return;
    const others = this.#byToken.get(guest.token)?.filter((each) => each !== guest) ?? [];
    if (others.length > 0) this.#byToken.set(guest.token, others);
    else this.#byToken.delete(guest.token);
  }

  /** A few at a time, so that the beats never come as one burst. */
  #beat(): void {
    const tick = this.#ticks++;
    const pings = Math.floor(tick / BEAT_SLICES) % BEATS_TO_A_PING === 0;
    for (const guest of this.#all) {
      if (guest.slice !== tick % BEAT_SLICES) continue;
      if (pings && !guest.isAlive) this.#drop(guest);
      else send(guest, BEAT);
      if (!pings) continue;
      guest.isAlive = false;
      guest.socket.ping();
    }
  }
}

function send({ socket }: Guest, text: string): void {
  if (socket.bufferedAmount > MOST_BUFFERED) socket.terminate();
  else if (socket.readyState === socket.OPEN) socket.send(text);
}
