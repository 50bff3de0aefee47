import { getRequestListener } from '@hono/node-server';
import type { ServerPort, SettingsPort } from '@shared/desk/services';
import { groupsOf } from '@shared/lists';
import type { ServerView } from '@shared/protocol/views';
import { refuse } from '@shared/refusal';
import { createServer, type IncomingMessage } from 'node:http';
import type { Flags } from '../flags';
import type { ShowLoop } from '../evening/show-loop';
import { EveningStore } from '../storage/evening-store';
import { newToken } from '../storage/settings-store';
import { bearerOf, cameThroughProxy, isLoopback, sameSecret, whyForeign } from './access';
import type { ApiNeeds } from './api';
import type { CrowdNeeds } from './crowd-routes';
import { listen, LOOPBACK, networkAddresses } from './listen';
import type { PhonePlace } from './phone';
import { createRoutes } from './routes';
import { Sockets } from './sockets';

const RECHECK_MS = 2000;
/** A crowd that comes or goes at once is one change for the console. */
const SETTLE_MS = 100;

export interface ServerNeeds {
  loop(): ShowLoop;
  settings: SettingsPort;
  evening: Pick<EveningStore, 'holderOf' | 'standings'>;
  crowd: CrowdNeeds['crowd'];
  events: ApiNeeds['events'];
  answer(request: Request): Promise<Response>;
}

/** The one server for browser screens, phones and remote control. */
export class ShowServer implements ServerPort {
  readonly #needs: ServerNeeds;
  readonly #sockets: Sockets;
  readonly #http = createServer();
  #wantedPort: number | undefined;
  /** For this run only. */
  #lanByFlag: boolean;
  #publicUrlByFlag: string | undefined;
  #chosen = '';
  #port: number | undefined;
  #problem: string | null = null;
  #network: ServerView['network'] = [];
  #reached = false;
  #listening = Promise.resolve();
  #settling: NodeJS.Timeout | undefined;

  constructor(needs: ServerNeeds, { port, lan, publicUrl }: Pick<Flags, 'port' | 'lan' | 'publicUrl'>) {
    this.#publicUrlByFlag = publicUrl;
    this.#needs = needs;
    this.#wantedPort = port;
    this.#lanByFlag = lan;
    const access = {
      loop: () => needs.loop(),
      token: () => this.token,
      crowd: needs.crowd,
      events: needs.events,
      isRemote: ({ headers }: IncomingMessage) => cameThroughProxy(headers, this.#publicUrl),
      whyForeign: ({ headers }: IncomingMessage) =>
        // No other site can know the token, so one that sends it is the host's, whatever its origin.
        whyForeign(
          headers.host,
          sameSecret(bearerOf(headers.authorization), this.token) ? undefined : headers.origin,
          this.lan,
          this.#publicUrl,
        ),
    };
    this.#sockets = new Sockets({
      ...access,
      placeOf: (token) => this.#placeOf(token),
      browsersChanged: () => this.#browsersChanged(),
    });
    const routes = createRoutes({ ...access, answer: (request) => needs.answer(request) });
    // Electron's own protocol handler needs the real Request and Response classes.
    const answer = getRequestListener(routes.fetch, { overrideGlobalObjects: false });
    this.#http.on('request', (request, response) => void answer(request, response));
    this.#http.on('upgrade', (request, socket, head) => this.#sockets.upgrade(request, socket, head));
    this.#http.on('connection', ({ remoteAddress }) => (this.#reached ||= !isLoopback(remoteAddress)));
  }

  get token(): string {
    return process.env.BIG_BOARD_TOKEN || this.#needs.settings.value.token;
  }

  get #publicUrl(): string | null {
    return this.#publicUrlByFlag ?? this.#needs.settings.value.publicUrl;
  }

  get #shared(): string {
    const chosen = this.#network.find(({ address }) => address === this.#chosen) ?? this.#network[0];
    return chosen?.address ?? this.address ?? '';
  }

  get address(): string | null {
    return this.#port === undefined ? null : `http://${LOOPBACK}:${this.#port}`;
  }

  get forGuests(): string {
    return this.#publicUrl ?? this.#shared;
  }

  get lan(): boolean {
    return this.#lanByFlag || this.#needs.settings.value.lan;
  }

  get view(): ServerView {
    const { browsers } = this.#sockets;
    const screens = browsers.flatMap(({ page, address, isRemote }) =>
      page && page !== 'play' ? { page, address, isRemote } : [],
    );
    return {
      address: this.address,
      token: this.token,
      problem: this.#problem,
      lan: this.lan,
      network: this.#network,
      reached: this.#reached,
      shared: this.#shared,
      publicUrl: this.#publicUrl,
      forGuests: this.forGuests,
      seatTokens: this.#needs.settings.value.seatTokens,
      screens: groupsOf(screens, ({ page, address, isRemote }) => `${page} ${address} ${isRemote}`).flatMap(
        ([, [first, ...more]]) => (first ? { ...first, count: 1 + more.length } : []),
      ),
      joined: browsers.flatMap(({ phone }) => phone?.place.person?.id ?? []),
      phones: browsers.flatMap(({ phone }) =>
        phone?.seat === undefined ? [] : { seat: phone.seat, roundTrip: Math.round(phone.clock.roundTrip) },
      ),
    };
  }

  async start(): Promise<void> {
    this.#needs.loop().follow('The phones', () => this.#servePhones());
    this.#sockets.start();
    setInterval(() => this.#recheck(), RECHECK_MS);
    await this.#listenAgain();
  }

  #placeOf(token: string): PhonePlace {
    const { settings, evening } = this.#needs;
    const seat = settings.value.seatTokens.findIndex((each) => sameSecret(token, each)) + 1 || undefined;
    const person = evening.holderOf(token);
    return { seat, person, points: evening.standings.find(({ key }) => key === person?.id)?.points ?? 0 };
  }

  #browsersChanged(): void {
    if (this.#settling) return;
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      this.#needs.loop().act();
    }, SETTLE_MS);
  }

  setLan(on: boolean): void {
    this.#lanByFlag = false;
    this.#needs.settings.update({ lan: on });
    // After this turn, so that whoever asked gets an answer.
    setImmediate(() => void this.#listenAgain());
  }

  choose(address: string): void {
    this.#chosen = address;
  }

  setPublicUrl(publicUrl: string | null): void {
    if (publicUrl !== this.#publicUrl) this.#sockets.drop(({ isRemote }) => isRemote);
    this.#publicUrlByFlag = undefined;
    this.#needs.settings.update({ publicUrl });
  }

  renewToken(): void {
    if (process.env.BIG_BOARD_TOKEN) refuse('BIG_BOARD_TOKEN sets the token. Change it there.');
    this.#needs.settings.update({ token: newToken() });
  }

  #servePhones(): void {
    const phones = this.#sockets.browsers.flatMap(({ phone }) => phone ?? []);
    for (const phone of phones) phone.refresh();
    const corrections = phones.map((phone) => (phone.seat === undefined ? 0 : phone.clock.mostCorrection));
    this.#needs.loop().dispatcher.contestants.slowestMs = Math.max(0, ...corrections);
  }

  /** A port comes free, a cable is plugged in, and round trips change, all without a word. */
  #recheck(): void {
    if (this.#port === undefined) return void this.#listenAgain();
    if (this.lan) this.#network = networkAddresses(this.#port);
    if (this.lan || this.#sockets.browsers.some(({ phone }) => phone)) this.#needs.loop().act();
  }

  #listenAgain(): Promise<void> {
    return (this.#listening = this.#listening.then(async () => {
      // Sockets that are open stay so.
      if (this.#http.listening) this.#http.close();
      if (!this.lan) this.#sockets.drop(({ address, isRemote }) => !isRemote && !isLoopback(address));
      const result = await listen(this.#http, this.#wantedPort, this.lan);
      this.#port = typeof result === 'number' ? result : undefined;
      this.#problem = typeof result === 'string' ? result : null;
      this.#wantedPort = this.#port ?? this.#wantedPort;
      this.#network = this.lan && this.#port !== undefined ? networkAddresses(this.#port) : [];
      this.#needs.loop().act();
    }));
  }
}
