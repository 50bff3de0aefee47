/** The most that a press is ever backdated, whatever a phone claims. It covers a round trip of 400 ms, with jitter. */
export const MOST_CORRECTION_MS = 250;
/** Extra waiting time, to allow for late timers and the polling of gamepads. */
const SLACK_MS = 15;
/** Presses are listed for this long after the first. */
const LISTED_MS = 2000;

export interface BuzzRank {
  seat: number;
  /** Milliseconds after the first press, or the reason that this press was not ranked. */
  marginMs: number | 'early' | 'late';
}

/** Ranks presses by when they were made. After the first arrives, it waits in case an earlier one is still on its way. */
export class Buzzers {
  #armedAt: number | undefined;
  #presses: { seat: number; madeAt: number }[] = [];
  #early: number[] = [];
  /** Those who pressed just after a computer, a key or the clock had closed the buzzers. */
  #late: number[] = [];
  #closedAt = -Infinity;
  #decideAt: number | undefined;
  readonly #lockedUntil = new Map<number, number>();

  get nextDue(): number | undefined {
    return this.#decideAt;
  }

  get ranks(): BuzzRank[] {
    const first = this.#presses[0]?.madeAt ?? 0;
    const pressed = this.#presses.map(({ seat, madeAt }) => ({ seat, marginMs: Math.round(madeAt - first) }));
    const early = this.#early.filter((seat) => !pressed.some((each) => each.seat === seat));
    return [
      ...pressed,
      ...this.#late.map((seat) => ({ seat, marginMs: 'late' as const })),
      ...early.map((seat) => ({ seat, marginMs: 'early' as const })),
    ];
  }

  /** Clears the ranking once play has moved on. */
  forget(): void {
    this.#presses = [];
    this.#early = [];
    this.#late = [];
    this.#closedAt = -Infinity;
  }

  /** The time until which a seat is shown that it pressed too late. */
  lateUntil(seat: number): number {
    return this.#late.includes(seat) ? this.#closedAt + LISTED_MS : 0;
  }

  lockedUntil(seat: number): number {
    return this.#lockedUntil.get(seat) ?? 0;
  }

  setArmed(armed: boolean, now: number): void {
    if (armed === (this.#armedAt !== undefined)) return;
    this.#armedAt = armed ? now : undefined;
    this.#decideAt = undefined;
    if (!armed) return void (this.#closedAt = now);
    this.forget();
    this.#early = [...this.#lockedUntil].flatMap(([seat, until]) => (until > now ? seat : []));
  }

  /** `slowestMs` is the longest that any seat's press can take to arrive. */
  press(
    seat: number,
    madeAt: number,
    lockoutMs: number,
    slowestMs: number,
  ): 'counted' | 'early' | 'late' | 'locked' {
    if (madeAt < this.lockedUntil(seat)) return 'locked';
    const first = this.#presses[0]?.madeAt ?? -Infinity;
    const inTime = this.#armedAt === undefined ? madeAt - first < LISTED_MS : madeAt >= this.#armedAt;
    if (!inTime && this.#armedAt === undefined && madeAt - this.#closedAt < LISTED_MS) {
      if (!this.#late.includes(seat)) this.#late.push(seat);
      return 'late';
    }
    if (!inTime) {
      this.#lockedUntil.set(seat, madeAt + lockoutMs);
      if (this.#armedAt !== undefined && !this.#early.includes(seat)) this.#early.push(seat);
      return 'early';
    }
    if (this.#presses.some((each) => each.seat === seat)) return 'counted';
    if (this.#armedAt === undefined) {
      // The winner is already decided, so this press can't rank first.
      this.#presses.push({ seat, madeAt: Math.max(madeAt, first) });
    } else {
      this.#presses.push({ seat, madeAt });
      this.#decideAt = Math.min(this.#decideAt ?? Infinity, madeAt + slowestMs + SLACK_MS);
    }
    this.#presses.sort((a, b) => a.madeAt - b.madeAt);
    return 'counted';
  }

  /** The seat that was first, once the wait is over. */
  decide(now: number): number | undefined {
    if (this.#decideAt === undefined || now < this.#decideAt) return undefined;
    this.#decideAt = undefined;
    return this.#presses[0]?.seat;
  }
}
