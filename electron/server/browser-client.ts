import { LIMITS } from '@shared/limits';
import { type FromBrowser, fromBrowserSchema } from '@shared/protocol/messages';
import { HOST_PAGES, type PageName } from '@shared/protocol/outputs';
import { RateLimit, TOO_FAST, TOO_LARGE } from '@shared/protocol/rate-limit';
import { describeIssues, DONE, invalid, type Outcome } from '@shared/refusal';
import type { Viewer } from '../evening/broadcast';
import type { ShowLoop } from '../evening/show-loop';
import type { Connection } from './connection';

const CLOSE = { notAllowed: 1008, tooLarge: 1009 };
/** A client that goes on this far past the limit is flooding. */
const MOST_REFUSED_A_SECOND = 200;

export interface ClientNeeds {
  loop: ShowLoop;
  token(): string;

  browsersChanged(): void;
}

export interface Visitor {
  address: string;
  signedIn: boolean;
  /** It came through the tunnel or proxy. */
  isRemote: boolean;
}

/** One browser on its socket. Its hello fixes its role, and its role what it may send and see. */
export class BrowserClient {
  page: PageName | undefined;

  readonly address: string;
  readonly isRemote: boolean;
  readonly #connection: Connection;
  readonly #needs: ClientNeeds;
  readonly #limit = new RateLimit();
  readonly #patience = new RateLimit(MOST_REFUSED_A_SECOND);
  /** The host token that it signed in with. */
  #token: string | undefined;
  #acting = false;
  #viewer: Viewer | undefined;

  constructor(connection: Connection, needs: ClientNeeds, { address, signedIn, isRemote }: Visitor) {
    this.isRemote = isRemote;
    this.#connection = connection;
    this.#needs = needs;
    this.address = address;
    this.#token = signedIn ? needs.token() : undefined;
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

  end(): void {
    if (this.#viewer) this.#needs.loop.broadcast.leave(this.#viewer);
  }

  #answer(serial: number | undefined, outcome: Outcome): void {
    if (serial !== undefined || !outcome.ok) this.#connection.send({ type: 'answer', serial, outcome });
  }

  #handle(message: FromBrowser): Outcome | Promise<Outcome> {
    if (message.type === 'hello') return this.#greet(message.page);
    if (this.#viewer?.role !== 'host' || !this.#isHost()) return invalid('Only the host can send that.');

    // The console that renews the token stays signed in.
    this.#acting = true;
    const outcome = this.#needs.loop.answer(message, true);
    this.#acting = false;
    this.#token = this.#needs.token();
    return outcome;
  }

  #greet(page: PageName): Outcome {
    const connection = this.#connection;
    const { loop } = this.#needs;
    const forHost = HOST_PAGES.some((each) => each === page);
    if (this.page) return invalid('This socket has said hello already.');
    if (forHost && !this.#isHost()) return invalid("This page needs the host's token.");
    this.page = page;
    this.#viewer = forHost
      ? {
          role: 'host',
          send: (message) =>
            this.#isHost()
              ? connection.send(message)
              : connection.close(CLOSE.notAllowed, 'The token has been renewed.'),
        }
      : { role: 'audience', send: (message) => connection.sendSoon(message) };
    loop.broadcast.join(this.#viewer);
    this.#needs.browsersChanged();
    return DONE;
  }

  #isHost(): boolean {
    return this.#acting || this.#token === this.#needs.token();
  }
}
