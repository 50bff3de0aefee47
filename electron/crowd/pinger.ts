import { PhoneClock } from '@shared/input/phone-clock';
import type { ToPhone } from '@shared/protocol/phone';
import { mainTime } from '../storage/outside';

const PING_MS = 1000;
/** The first pings come quickly, so that a phone that has just been seated is judged fairly. */
const FIRST_PINGS = { count: 10, ms: 60 };
const MOST_UNANSWERED = 8;

/** Times a seated phone's round trips, so that its presses can be ranked by when they were made. */
export class Pinger {
  readonly clock = new PhoneClock();
  readonly #send: (message: ToPhone) => void;
  readonly #sentAt = new Map<number, number>();
  #pings = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(send: (message: ToPhone) => void) {
    this.#send = send;
    this.#ping();
  }

  hear({ ping, at }: { ping: number; at: number }): void {
    const sentAt = this.#sentAt.get(ping);
    if (sentAt !== undefined) this.clock.add(sentAt, at, mainTime());
    this.#sentAt.delete(ping);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #ping(): void {
    const ping = ++this.#pings;
    this.#sentAt.delete(ping - MOST_UNANSWERED);
    this.#sentAt.set(ping, mainTime());
    this.#send({ type: 'ping', ping });
    this.#timer = setTimeout(() => this.#ping(), ping < FIRST_PINGS.count ? FIRST_PINGS.ms : PING_MS);
  }
}
