import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { groupBy } from '@shared/lists';
import { refuse } from '@shared/refusal';
import type { ServerPort, SettingsPort } from '@shared/app/services';
import type { ServerView } from '@shared/protocol/views';
import type { ShowLoop } from '../show/show-loop';
import type { Flags } from '../flags';
import { newToken } from '../storage/settings-store';
import { isLoopback, sameSecret } from './access';
import { listen, LOOPBACK, networkAddresses } from './listen';
import { createRoutes } from './routes';
import { Sockets } from './sockets';

const RECHECK_MS = 2000;
/** A crowd that comes or goes at once is one change for the console. */
const SETTLE_MS = 100;

export interface ServerHost {
  readonly loop: ShowLoop;
  readonly settings: SettingsPort;
  answer(request: Request): Promise<Response>;
}

/** The one server for browser screens, phones and remote control. */
export class ShowServer implements ServerPort {
  readonly #host: ServerHost;
  readonly #sockets = new Sockets(this);
  readonly #http = createServer();
  #wantedPort: number | undefined;
  /** For this run only. */
  #lanByFlag: boolean;
  #port: number | undefined;
  #problem: string | null = null;
  #network: ServerView['network'] = [];
  #reached = false;
  #listening = Promise.resolve();
  #settling: NodeJS.Timeout | undefined;

  constructor(host: ServerHost, { port, lan }: Flags) {
    this.#host = host;
    this.#wantedPort = port;
    this.#lanByFlag = lan;
    // Electron's own protocol handler needs the real Request and Response classes.
    const answer = getRequestListener(createRoutes(this).fetch, { overrideGlobalObjects: false });
    this.#http.on('request', (request, response) => void answer(request, response));
    this.#http.on('upgrade', (request, socket, head) => this.#sockets.upgrade(request, socket, head));
    this.#http.on('connection', ({ remoteAddress }) => (this.#reached ||= !isLoopback(remoteAddress)));
  }

  get loop(): ShowLoop {
    return this.#host.loop;
  }

  get token(): string {
    return process.env.BIG_BOARD_TOKEN || this.#host.settings.value.token;
  }

  get lan(): boolean {
    return this.#lanByFlag || this.#host.settings.value.lan;
  }

  get view(): ServerView {
    const { browsers } = this.#sockets;
    const screens = browsers.flatMap(({ page, address }) =>
      page && page !== 'play' ? { page, address } : [],
    );
    return {
      address: this.#port === undefined ? null : `http://${LOOPBACK}:${this.#port}`,
      token: this.token,
      problem: this.#problem,
      lan: this.lan,
      network: this.#network,
      reached: this.#reached,
      seatTokens: this.#host.settings.value.seatTokens,
      screens: groupBy(screens, ({ page, address }) => page + address).flatMap(([, [first, ...more]]) =>
        first ? { ...first, count: 1 + more.length } : [],
      ),
      phones: browsers.flatMap(({ phone }) =>
        phone?.seat === undefined ? [] : { seat: phone.seat, roundTrip: Math.round(phone.clock.roundTrip) },
      ),
    };
  }

  async start(): Promise<void> {
    this.loop.on('acted', () => this.#servePhones());
    setInterval(() => this.#recheck(), RECHECK_MS);
    await this.#listenAgain();
  }

  answer(request: Request): Promise<Response> {
    return this.#host.answer(request);
  }

  seatOf(token: string): number | undefined {
    return this.#host.settings.value.seatTokens.findIndex((each) => sameSecret(token, each)) + 1 || undefined;
  }

  browsersChanged(): void {
    if (this.#settling) return;
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      this.loop.act();
    }, SETTLE_MS);
  }

  setLan(on: boolean): void {
    this.#lanByFlag = false;
    this.#host.settings.update({ lan: on });
    // After this turn, so that whoever asked gets an answer.
    setImmediate(() => void this.#listenAgain());
  }

  renewToken(): void {
    if (process.env.BIG_BOARD_TOKEN) refuse('BIG_BOARD_TOKEN sets the token. Change it there.');
    this.#host.settings.update({ token: newToken() });
  }

  renewSeat(seat: number): void {
    const { settings } = this.#host;
    settings.update({ seatTokens: settings.value.seatTokens.with(seat - 1, newToken()) });
  }

  #servePhones(): void {
    const phones = this.#sockets.browsers.flatMap(({ phone }) => phone ?? []);
    for (const phone of phones) phone.refresh();
    const corrections = phones.map((phone) => (phone.seat === undefined ? 0 : phone.clock.mostCorrection));
    this.loop.dispatcher.contestants.slowestMs = Math.max(0, ...corrections);
  }

  /** A port comes free, a cable is plugged in, and round trips change, all without a word. */
  #recheck(): void {
    if (this.#port === undefined) return void this.#listenAgain();
    if (this.lan) this.#network = networkAddresses(this.#port);
    if (this.lan || this.#sockets.browsers.some(({ phone }) => phone)) this.loop.act();
  }

  #listenAgain(): Promise<void> {
    return (this.#listening = this.#listening.then(async () => {
      // Sockets that are open stay so.
      if (this.#http.listening) this.#http.close();
      if (!this.lan) this.#sockets.dropOutsiders();
      const result = await listen(this.#http, this.#wantedPort, this.lan);
      this.#port = typeof result === 'number' ? result : undefined;
      this.#problem = typeof result === 'string' ? result : null;
      this.#wantedPort = this.#port ?? this.#wantedPort;
      this.#network = this.lan && this.#port !== undefined ? networkAddresses(this.#port) : [];
      this.loop.act();
    }));
  }
}
