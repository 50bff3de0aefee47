import { getRequestListener } from '@hono/node-server';
import { createServer, type IncomingMessage } from 'node:http';
import type { ServerPort } from '@shared/desk/services';
import type { Computer } from '@shared/desk/settings';
import type { Tonight } from '@shared/evening/tonight';
import { groupsOf } from '@shared/lists';
import { LOOKOUT_PATH } from '@shared/protocol/lookout';
import { type Role, ROLES } from '@shared/protocol/roles';
import type { ServerView } from '@shared/protocol/views';
import { pick } from 'es-toolkit';
import { refuse } from '@shared/refusal';
import type { Phones } from '../crowd/phones';
import type { ShowLoop } from '../evening/show-loop';
import type { Flags } from '../flags';
import type { Tokens } from '../network/holders';
import { lookoutFor } from '../network/lookout';
import { hostToken, roleTokens } from '../storage/open';
import { newToken } from '../storage/outside';
import { bearerOf, cameThroughProxy, isLoopback, sameSecret, whyForeign } from '../network/access';
import type { ApiNeeds } from './api';
import { networkAddresses, routedAddress } from '../network/addresses';
import { listen, LOOPBACK } from '../network/listen';
import type { StandbyRoutes } from './standby-routes';
import { createRoutes } from './routes';
import { Sockets } from './sockets';

const RECHECK_MS = 2000;
const UPLOAD_MS = 2 * 3600_000;
/** A crowd that comes or goes at once is one change for the console. */
const SETTLE_MS = 100;

export interface ServerNeeds {
  loop: ShowLoop;
  settings: Computer;
  tonight: Tonight;
  phones: Phones;
  events: ApiNeeds['events'];
  answer(request: Request): Promise<Response>;
}

/** The one server for browser screens, phones and remote control. */
export class ShowServer implements ServerPort {
  /** Set by the standby, which is built on this server. */
  #standbyRoutes: StandbyRoutes | undefined;

  readonly #needs: ServerNeeds;
  readonly #sockets: Sockets;
  /** A large upload over Wi-Fi can take longer than Node's five minutes. */
  readonly #http = createServer({ requestTimeout: UPLOAD_MS });
  #wantedPort: number | undefined;
  /** For this run only. */
  #lanByFlag: boolean;
  #publicUrlByFlag: string | undefined;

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
      loop: needs.loop,
      tokens: () => this.#tokens,
      tonight: needs.tonight,
      phones: needs.phones,
      events: needs.events,
      standbyRoutes: () => this.#standbyRoutes,
      lookout: () => lookoutFor('screen', needs.settings.value),
      isRemote: ({ headers }: IncomingMessage) => cameThroughProxy(headers, this.publicUrl),
      whyForeign: ({ headers, url }: IncomingMessage) =>
        // No other site can know the token, so one that sends it is the host's, whatever its origin.
        // A lookout comes from the other computer's pages, and learns only that this one has taken over.
        whyForeign(
          headers.host,
          sameSecret(bearerOf(headers.authorization), this.token) || url?.startsWith(`${LOOKOUT_PATH}?`)
            ? undefined
            : headers.origin,
          this.lan,
          this.publicUrl,
        ),
    };
    this.#sockets = new Sockets({
      ...access,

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
    return hostToken(this.#needs.settings);
  }

  get #tokens(): Tokens {
    return { host: this.token, ...roleTokens(this.#needs.settings) };
  }

  get publicUrl(): string | null {
    return this.#publicUrlByFlag ?? this.#needs.settings.value.publicUrl;
  }

  /** The address that is handed out in the room. */
  get shared(): string {
    const chosen =
      this.#network.find(({ adapter }) => adapter === this.#needs.settings.value.adapter) ?? this.#network[0];
    return chosen?.address ?? this.address ?? '';
  }

  get address(): string | null {
    return this.#port === undefined ? null : `http://${LOOPBACK}:${this.#port}`;
  }

  get forGuests(): string {
    return this.publicUrl ?? this.shared;
  }

  get isReachable(): boolean {
    return this.publicUrl !== null || this.#network.length > 0;
  }

  get lan(): boolean {
    return this.#lanByFlag || this.#needs.settings.value.lan;
  }

  get view(): ServerView {
    const { browsers } = this.#sockets;
    const screens = browsers.flatMap(({ page, address, isRemote }) =>
      page ? { page, address, isRemote } : [],
    );
    return {
      address: this.address,
      token: this.token,
      roleTokens: pick(roleTokens(this.#needs.settings), ROLES),
      problem: this.#problem,
      lan: this.lan,
      network: this.#network,
      reached: this.#reached,
      shared: this.shared,
      publicUrl: this.publicUrl,
      forGuests: this.forGuests,
      obsSources: browsers.filter(({ page, isObs }) => page && isObs).length,

      screens: groupsOf(screens, ({ page, address, isRemote }) => `${page} ${address} ${isRemote}`).flatMap(
        ([, [first, ...more]]) => (first ? { ...first, count: 1 + more.length } : []),
      ),
    };
  }

  isAt(address: string): boolean {
    return [this.address, ...this.#network.map((each) => each.address)].includes(
      address.replace('localhost', LOOPBACK),
    );
  }

  async start(standbyRoutes: StandbyRoutes): Promise<void> {
    this.#standbyRoutes = standbyRoutes;
    this.#sockets.start();
    setInterval(() => void this.#recheck(), RECHECK_MS);
    await this.#listenAgain();
  }

  #browsersChanged(): void {
    if (this.#settling) return;
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      this.#needs.loop.act();
    }, SETTLE_MS);
  }

  setLan(on: boolean): void {
    this.#lanByFlag = false;
    this.#needs.settings.update({ lan: on });
    // After this turn, so that whoever asked gets an answer.
    setImmediate(() => void this.#listenAgain());
  }

  /** The adapter is what is remembered, since its address is another at the next venue. */
  choose(address: string): void {
    const { adapter } =
      this.#network.find((each) => each.address === address) ?? refuse('This computer has no such address.');
    this.#needs.settings.update({ adapter });
  }

  setPublicUrl(publicUrl: string | null): void {
    if (publicUrl !== this.publicUrl) this.#sockets.drop(({ isRemote }) => isRemote);
    this.#publicUrlByFlag = undefined;
    this.#needs.settings.update({ publicUrl });
  }

  renewToken(role?: Role): void {
    const { settings } = this.#needs;
    if (role) {
      settings.update({ roleTokens: { ...settings.value.roleTokens, [role]: newToken() } });
      return this.#sockets.drop(({ role: own }) => own === role);
    }
    if (process.env.BIG_BOARD_TOKEN) refuse('BIG_BOARD_TOKEN sets the token. Change it there.');
    this.#needs.settings.update({ token: newToken() });
  }

  /** A port comes free, or a cable is plugged in, without a word. */
  async #recheck(): Promise<void> {
    if (this.#port === undefined) await this.#listenAgain();
    else if (this.lan) await this.#survey();
  }

  async #survey(): Promise<void> {
    const routed = this.lan ? await routedAddress() : undefined;
    this.#network = this.lan && this.#port !== undefined ? networkAddresses(this.#port, routed) : [];
    this.#needs.loop.act();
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
      await this.#survey();
    }));
  }
}
