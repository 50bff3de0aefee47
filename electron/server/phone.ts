import type { FromBrowser } from '@shared/protocol/messages';
import { PhoneClock } from '@shared/input/phone-clock';
import { DONE, invalid, type Outcome } from '@shared/refusal';
import type { ShowLoop } from '../show/show-loop';
import type { Connection } from './connection';

const PING_MS = 1000;
/** The first pings come quickly, so that a phone that has just joined is judged fairly. */
const FIRST_PINGS = { count: 10, ms: 60 };
const MOST_UNANSWERED = 8;

export type PhoneMessage = Extract<FromBrowser, { type: 'pong' | 'press' | 'choose' | 'enter' }>;

/** One phone. Its seat is looked up afresh for everything, so that revoking or moving it holds at once. */
export class Phone {
  readonly clock = new PhoneClock();
  readonly #connection: Connection;
  readonly #loop: ShowLoop;
  readonly #seatOf: () => number | undefined;
  readonly #sentAt = new Map<number, number>();
  #pings = 0;
  #timer: NodeJS.Timeout | undefined;
  #shown: string | undefined;

  constructor(connection: Connection, loop: ShowLoop, seatOf: () => number | undefined) {
    this.#connection = connection;
    this.#loop = loop;
    this.#seatOf = seatOf;
    this.#ping();
    this.refresh();
  }

  get seat(): number | undefined {
    return this.#seatOf();
  }

  /** Sends the phone its seat's view, if that has changed. */
  refresh(): void {
    const { seat } = this;
    const view = seat === undefined ? null : this.#loop.dispatcher.contestants.phoneView(seat);
    const shown = JSON.stringify(view);
    if (shown !== this.#shown) this.#connection.send({ type: 'seat', now: this.#loop.now(), view });
    this.#shown = shown;
  }

  handle(message: PhoneMessage): Outcome {
    const now = this.#loop.now();
    if (message.type === 'pong') {
      const sentAt = this.#sentAt.get(message.ping);
      if (sentAt !== undefined) this.clock.add(sentAt, message.at, now);
      this.#sentAt.delete(message.ping);
      return DONE;
    }
    const { seat } = this;
    if (seat === undefined) return invalid("This phone has no seat. Scan a seat's code in the console.");
    return this.#loop.act(({ contestants }) => {
      if (message.type === 'press')
        return contestants.press(seat, this.clock.madeAt(message.at, now), message.step);
      return message.type === 'enter'
        ? contestants.enter(seat, message.text, message.step)
        : contestants.choose(seat, message.id);
    });
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  #ping(): void {
    const ping = ++this.#pings;
    this.#sentAt.delete(ping - MOST_UNANSWERED);
    this.#sentAt.set(ping, this.#loop.now());
    this.#connection.send({ type: 'ping', ping });
    this.#timer = setTimeout(() => this.#ping(), ping < FIRST_PINGS.count ? FIRST_PINGS.ms : PING_MS);
  }
}
