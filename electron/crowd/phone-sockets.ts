import { take, without } from 'es-toolkit';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '@shared/limits';
import { BEAT_MS } from '@shared/protocol/link';
import { type Lookout } from '@shared/protocol/lookout';
import type { ToSocket } from '@shared/protocol/messages';
import { type FromPhone, fromPhoneSchema, type PhoneView, type ToPhone } from '@shared/protocol/phone';
import type { Look } from '@shared/protocol/presentation';
import { GUEST_TOO_FAST, RateLimit, TOO_FAST } from '@shared/protocol/rate-limit';
import { DONE, invalid, type Outcome } from '@shared/refusal';
import { isOwnPage, turnAway } from '../network/access';
import { LOOPBACK } from '../network/listen';
import { parseAs } from '../storage/json';
import { mainTime } from '../storage/outside';
import { REMOTE_HEADER, type Trip } from './messages';
import { Pinger } from './pinger';

/** So many phones are served at a time, so that an answer never waits long behind them. */
const SLICE = 100;
const BEAT_SLICES = 20;
/** A phone is pinged at every so many beats, and dropped if it hasn't answered by the next ping. */
const BEATS_TO_A_PING = 10;
const MOST_SOCKETS = LIMITS.people + 1000;
const MOST_FOR_ONE = 3;
const MESSAGE_BYTES = 4096;
const MOST_BUFFERED = 64 * 1024;
const MOST_REFUSED_A_SECOND = 30;
const BEAT = JSON.stringify({ type: 'beat' });

export interface PhoneSocketsNeeds {
  listening(port: number): void;
  /** A token has its first socket, or has lost its last. */
  tell(token: string, message: { type: 'hello'; token: string } | { type: 'bye' }): void;
  ask(token: string, message: Exclude<FromPhone, { type: 'hello' | 'pong' }>): Promise<Outcome>;
}

interface Phone {
  socket: WebSocket;
  isRemote: boolean;
  token?: string;
  /** The last view that this phone was sent. */
  shown?: string;
  look?: string;
  /** Only a phone that has a seat has a pinger. */
  pinger?: Pinger;
  isAlive: boolean;
  /** Decides on which beat this phone is served. */
  slice: number;
}

/** Every phone's socket. A socket can't be handed from one thread to another, so these come to a port of their own. */
export class PhoneSockets {
  readonly #needs: PhoneSocketsNeeds;
  readonly #http = createServer((_request, response) => response.writeHead(404).end());
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MESSAGE_BYTES,
  });
  readonly #all = new Set<Phone>();
  readonly #byToken = new Map<string, { phones: Phone[]; view?: PhoneView }>();
  readonly #stale = new Set<Phone>();
  readonly #beats = setInterval(() => this.#beat(), BEAT_MS / BEAT_SLICES);
  #listening = Promise.resolve();
  #isServing = false;
  #lan: boolean | undefined;
  #look = '';
  /** The beat for phones in the room, which also says where the standby is. */
  #roomsBeat = BEAT;
  #arrivals = 0;
  #ticks = 0;

  constructor(needs: PhoneSocketsNeeds) {
    this.#needs = needs;
    this.#http.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      const { host, origin } = request.headers;
      if (!isOwnPage(host, origin, this.#lan === true))
        return turnAway(socket, 403, 'Requests from other sites are refused.');
      this.#server.handleUpgrade(request, socket, head, (opened) =>
        this.#admit(opened, REMOTE_HEADER in request.headers),
      );
    });
  }

  get trips(): Trip[] {
    return [...this.#all].flatMap(({ token, pinger }) =>
      token && pinger
        ? {
            token,
            roundTrip: Math.round(pinger.clock.roundTrip),
            mostCorrection: pinger.clock.mostCorrection,
          }
        : [],
    );
  }

  listen(lan: boolean): void {
    if (lan === this.#lan) return;
    this.#lan = lan;
    this.#listening = this.#listening.then(async () => {
      if (this.#http.listening) this.#http.close();
      // Drop every phone when the network is closed. Those that are still allowed will reconnect.
      if (!lan) for (const { socket } of this.#all) socket.terminate();
      await once(
        this.#http.listen({ port: 0, host: lan ? '0.0.0.0' : LOOPBACK, backlog: LIMITS.people }),
        'listening',
      );
      this.#needs.listening((this.#http.address() as AddressInfo).port);
    });
  }

  pointTo(lookout: Lookout | undefined): void {
    this.#roomsBeat = JSON.stringify({ type: 'beat', lookout } satisfies ToSocket);
  }

  wear(look: Look): void {
    this.#look = JSON.stringify({ type: 'look', look } satisfies ToPhone);
    for (const phone of this.#all) this.#refresh(phone);
  }

  show(views: readonly [string, PhoneView][]): void {
    for (const [token, view] of views) {
      const own = this.#byToken.get(token);
      if (own) own.view = view;
      for (const phone of own?.phones ?? []) {
        if (view.kind === 'seat') this.#serve(phone);
        else this.#refresh(phone);
      }
    }
  }

  close(): void {
    clearInterval(this.#beats);
    void this.#listening.then(() => this.#http.close());
    for (const phone of this.#all) this.#drop(phone);
  }

  #refresh(phone: Phone): void {
    this.#stale.add(phone);
    if (!this.#isServing) setTimeout(() => this.#serveStale());
    this.#isServing = true;
  }

  #serveStale(): void {
    for (const phone of take([...this.#stale], SLICE)) this.#serve(phone);
    this.#isServing = this.#stale.size > 0;
    if (this.#isServing) setTimeout(() => this.#serveStale());
  }

  #viewOf({ token = '' }: Phone): PhoneView | undefined {
    return this.#byToken.get(token)?.view;
  }

  #serve(phone: Phone): void {
    this.#stale.delete(phone);
    const view = this.#viewOf(phone);
    if (!view) return;
    const shown = JSON.stringify(view);
    if (phone.look !== this.#look) send(phone, (phone.look = this.#look));
    if (phone.shown !== shown)
      send(phone, `{"type":"view","now":${mainTime()},"isRemote":${phone.isRemote},"view":${shown}}`);
    phone.shown = shown;

    if (view.kind === 'seat') phone.pinger ??= new Pinger((message) => send(phone, JSON.stringify(message)));
    else {
      phone.pinger?.stop();
      phone.pinger = undefined;
    }
  }

  #admit(socket: WebSocket, isRemote: boolean): void {
    const phone: Phone = { socket, isRemote, isAlive: true, slice: this.#arrivals++ % BEAT_SLICES };
    const [keypad, buzzer, patience] = [
      new RateLimit(LIMITS.crowdMessagesPerSecond),
      new RateLimit(),
      new RateLimit(MOST_REFUSED_A_SECOND),
    ];
    this.#all.add(phone);
    if (this.#all.size > MOST_SOCKETS) this.#makeRoom();

    // The library closes the socket, with the fitting code.
    socket.on('error', () => {});
    socket.on('pong', () => (phone.isAlive = phone.token !== undefined));
    socket.on('close', () => this.#forget(phone));
    socket.on('message', (data: Buffer) => {
      if (!this.#all.has(phone)) return;
      // A seated player has a rate limit of their own, since they hammer their button and answer pings.
      const isAllowed = (phone.pinger ? buzzer : keypad).allows(performance.now());
      if (!isAllowed && !patience.allows(performance.now())) return this.#drop(phone);
      const { serial, message } = parseAs(fromPhoneSchema, data.toString()) ?? {};
      const answer = (outcome: Outcome): void =>
        send(phone, JSON.stringify({ type: 'answer', serial, outcome } satisfies ToSocket));
      if (!message) answer(invalid('That is no message of a phone.'));
      else if (!isAllowed) answer(invalid(phone.pinger ? TOO_FAST : GUEST_TOO_FAST));
      else void this.#handle(phone, message).then(answer);
    });
  }

  async #handle(phone: Phone, message: FromPhone): Promise<Outcome> {
    if (message.type === 'hello') return this.#greet(phone, message.token);
    const { token, pinger } = phone;
    if (token === undefined) return invalid('Say hello first.');
    if (message.type === 'pong') return (pinger?.hear(message), DONE);
    if (message.type !== 'press') return this.#needs.ask(token, message);
    return this.#needs.ask(token, {
      ...message,
      at: pinger?.clock.madeAt(message.at, mainTime()) ?? mainTime(),
    });
  }

  #greet(phone: Phone, token: string): Outcome {
    if (phone.token !== undefined) return invalid('This socket has said hello already.');
    phone.token = token;
    const own = this.#byToken.get(token) ?? { phones: [] };
    if (own.phones.push(phone) === 1) this.#needs.tell(token, { type: 'hello', token });
    this.#byToken.set(token, own);
    for (const old of own.phones.slice(0, -MOST_FOR_ONE)) this.#drop(old);
    this.#refresh(phone);
    if (!phone.isRemote && this.#roomsBeat !== BEAT) send(phone, this.#roomsBeat);
    return DONE;
  }

  /**
   * Drops the oldest socket that hasn't joined or has been replaced, so that a phone that has joined can
   * always reconnect.
   */
  #makeRoom(): void {
    const isSpare = (phone: Phone): boolean =>
      (this.#viewOf(phone)?.kind ?? 'door') === 'door' ||
      this.#byToken.get(phone.token ?? '')?.phones.at(-1) !== phone;
    const spare = [...this.#all].find(isSpare);
    if (spare) this.#drop(spare);
  }

  #drop(phone: Phone): void {
    phone.socket.terminate();
    this.#forget(phone);
  }

  #forget(phone: Phone): void {
    const { token = '' } = phone;
    const own = this.#byToken.get(token);
    phone.pinger?.stop();
    this.#stale.delete(phone);
    if (!this.#all.delete(phone) || !own) return;
    own.phones = without(own.phones, phone);
    if (own.phones.length > 0) return;
    this.#byToken.delete(token);
    this.#needs.tell(token, { type: 'bye' });
  }

  /** A few at a time, so that the beats never come as one burst. */
  #beat(): void {
    const tick = this.#ticks++;
    const pings = Math.floor(tick / BEAT_SLICES) % BEATS_TO_A_PING === 0;
    for (const phone of this.#all) {
      if (phone.slice !== tick % BEAT_SLICES) continue;
      if (pings && !phone.isAlive) this.#drop(phone);
      else send(phone, phone.isRemote ? BEAT : this.#roomsBeat);
      if (!pings) continue;
      phone.isAlive = false;
      phone.socket.ping();
    }
  }
}

function send({ socket }: Phone, text: string): void {
  if (socket.bufferedAmount > MOST_BUFFERED) socket.terminate();
  else if (socket.readyState === socket.OPEN) socket.send(text);
}
