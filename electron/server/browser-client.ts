import { playAs } from '@shared/desk/play-only';
import { LIMITS } from '@shared/limits';
import type { Lookout } from '@shared/protocol/lookout';
import { type FromBrowser, fromBrowserSchema } from '@shared/protocol/messages';
import { HOST_PAGES, isBackstage, type PageName } from '@shared/protocol/outputs';
import { RateLimit, TOO_FAST, TOO_LARGE } from '@shared/protocol/rate-limit';
import { roleWithPage } from '@shared/protocol/roles';
import { describeIssues, DONE, invalid, type Outcome } from '@shared/refusal';
import type { Viewer } from '../evening/broadcast';
import type { ShowLoop } from '../evening/show-loop';
import { type Holder, mayOpen, type Tokens } from '../network/holders';
import type { Connection } from './connection';

const CLOSE = { notAllowed: 1008, tooLarge: 1009 };
/** A client that goes on this far past the limit is flooding. */
const MOST_REFUSED_A_SECOND = 200;

export interface ClientNeeds {
  loop: ShowLoop;
  tokens(): Tokens;

  browsersChanged(): void;
  lookout(): Lookout | undefined;
}

export interface Visitor {
  address: string;
  /** Whom it is signed in as. */
  holders: readonly Holder[];
  /** It came through the tunnel or proxy. */
  isRemote: boolean;
  /** It is one of OBS's browser sources. */
  isObs: boolean;
}

/** One browser on its socket. Its hello fixes its role, and its role what it may send and see. */
export class BrowserClient {
  page: PageName | undefined;

  readonly address: string;
  readonly isRemote: boolean;
  readonly isObs: boolean;
  readonly #connection: Connection;
  readonly #needs: ClientNeeds;
  readonly #limit = new RateLimit();
  readonly #patience = new RateLimit(MOST_REFUSED_A_SECOND);
  /** The tokens that it signed in with, until its hello says which it is using. */
  #signedIn: { holder: Holder; token: string }[];
  #acting = false;
  #viewer: Viewer | undefined;

  constructor(connection: Connection, needs: ClientNeeds, { address, holders, isRemote, isObs }: Visitor) {
    this.isObs = isObs;
    this.isRemote = isRemote;
    this.#connection = connection;
    this.#needs = needs;
    this.address = address;
    this.#signedIn = holders.map((holder) => ({ holder, token: needs.tokens()[holder] }));
  }

  get role(): Holder | undefined {
    return this.#signedIn[0]?.holder;
  }

  receive(data: Buffer): void {
    if (data.length > LIMITS.messageBytes) return this.#connection.close(CLOSE.tooLarge, TOO_LARGE);
    const now = performance.now();
    const allowed = this.#limit.allows(now);
    if (!allowed && !this.#patience.allows(now)) return this.#connection.close(CLOSE.notAllowed, TOO_FAST);

    let json: unknown;
    try {
      json = JSON.parse(data.toString());
    } catch {
      return this.#answer(undefined, invalid('The message is not JSON.'));
    }
    const { data: parsed, error } = fromBrowserSchema.safeParse(json);
    if (error)
      return this.#answer(
        fromBrowserSchema.pick({ serial: true }).safeParse(json).data?.serial,
        invalid(describeIssues(error)),
      );
    const outcome = allowed ? this.#handle(parsed.message) : invalid(TOO_FAST);
    if ('ok' in outcome) this.#answer(parsed.serial, outcome);
    else void outcome.then((done) => this.#answer(parsed.serial, done));
  }

  /**
   * Sends a heartbeat with the standby's address. The host's own pages don't get the address, since the
   * standby has another token.
   */
  beat(): void {
    const [signedIn] = this.#signedIn;
    const lookout =
      this.page && !this.isRemote && signedIn?.holder !== 'host' ? this.#needs.lookout() : undefined;
    this.#connection.send({ type: 'beat', lookout: lookout && { ...lookout, token: signedIn?.token } });
  }

  end(): void {
    if (this.#viewer) this.#needs.loop.broadcast.leave(this.#viewer);
  }

  #answer(serial: number | undefined, outcome: Outcome): void {
    if (serial !== undefined || !outcome.ok) this.#connection.send({ type: 'answer', serial, outcome });
  }

  #handle(message: FromBrowser): Outcome | Promise<Outcome> {
    if (message.type === 'hello') return this.#greet(message.page);
    const role = this.#viewer?.role ?? 'audience';
    if (role === 'audience' || !this.#isSignedIn()) return invalid('Only the host can send that.');
    if (isBackstage(this.page ?? '')) return invalid('This page has no controls.');
    if (role !== 'host')
      return message.type === 'command'
        ? this.#needs.loop.act((dispatcher) => playAs(role, dispatcher, message))
        : invalid('Only the host can send that.');
    // The console that renews the token stays signed in.
    this.#acting = true;
    const outcome = this.#needs.loop.answer(message, true);
    this.#acting = false;
    this.#signedIn = [{ holder: 'host', token: this.#needs.tokens().host }];
    return outcome;
  }

  #greet(page: PageName): Outcome {
    const connection = this.#connection;
    const hostsPage = HOST_PAGES.find((each) => each === page);
    if (this.page) return invalid('This socket has said hello already.');
    const signedIn =
      hostsPage &&
      this.#signedIn.find(
        ({ holder, token }) => mayOpen(holder, hostsPage) && token === this.#needs.tokens()[holder],
      );
    if (hostsPage && !signedIn) return invalid("This page needs the host's token.");

    this.page = page;
    this.#signedIn = signedIn ? [signedIn] : [];
    this.#viewer = signedIn
      ? {
          role:
            signedIn.holder === 'host' && !isBackstage(page) ? 'host' : (roleWithPage(page) ?? 'audience'),
          send: (message) =>
            this.#isSignedIn()
              ? connection.send(message)
              : connection.close(CLOSE.notAllowed, 'The token has been renewed.'),
        }
      : { role: 'audience', send: (message) => connection.sendSoon(message) };
    this.#needs.loop.broadcast.join(this.#viewer);
    this.#needs.browsersChanged();
    if (this.#needs.lookout()) this.beat();
    return DONE;
  }

  #isSignedIn(): boolean {
    return this.#acting || this.#signedIn.some(({ holder, token }) => token === this.#needs.tokens()[holder]);
  }
}
