/** The most by which a press is ever dated back, whatever a phone claims. */
export const MOST_CORRECTION_MS = 150;
/** Covers timers and the polling of gamepads. */
const SLACK_MS = 15;
/** Presses are listed for this long after the first. */
const LISTED_MS = 2000;

export interface BuzzRank {
  seat: number;
  /** After the first press. Null for one that came too early. */
  marginMs: number | null;
}

/** Ranks presses by when they were made. It waits after the first for as long as another could still be on its way. */
export class Buzzers {
  #armedAt: number | undefined;
  #presses: { seat: number; madeAt: number }[] = [];
  #early: number[] = [];
  #decideAt: number | undefined;
  readonly #lockedUntil = new Map<number, number>();

  get nextDue(): number | undefined {
    return this.#decideAt;
  }

  get placings(): BuzzRank[] {
    const first = this.#presses[0]?.madeAt ?? 0;
    const pressed = this.#presses.map(({ seat, madeAt }) => ({ seat, marginMs: Math.round(madeAt - first) }));
    const early = this.#early.filter((seat) => !pressed.some((each) => each.seat === seat));
    return [...pressed, ...early.map((seat) => ({ seat, marginMs: null }))];
  }

  /** The order is of no more use once play has moved on. */
  forget(): void {
    this.#presses = [];
    this.#early = [];
  }

  lockedUntil(seat: number): number {
    return this.#lockedUntil.get(seat) ?? 0;
  }

  setArmed(armed: boolean, now: number): void {
    if (armed === (this.#armedAt !== undefined)) return;
    this.#armedAt = armed ? now : undefined;
    this.#decideAt = undefined;
    if (!armed) return;
    this.#presses = [];
    this.#early = [...this.#lockedUntil].flatMap(([seat, until]) => (until > now ? seat : []));
  }

  /** `slowestMs` is the longest that any seat's press can take to arrive. */
  press(seat: number, madeAt: number, lockoutMs: number, slowestMs: number): 'counted' | 'early' | 'locked' {
    if (madeAt < this.lockedUntil(seat)) return 'locked';
    const first = this.#presses[0]?.madeAt ?? -Infinity;
    const inTime = this.#armedAt === undefined ? madeAt - first < LISTED_MS : madeAt >= this.#armedAt;
    if (!inTime) {
      this.#lockedUntil.set(seat, madeAt + lockoutMs);
      if (this.#armedAt !== undefined && !this.#early.includes(seat)) this.#early.push(seat);
      return 'early';
    }
    if (this.#presses.some((each) => each.seat === seat)) return 'counted';
    if (this.#armedAt === undefined) {
      // It was decided without this one, which can't now come first.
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
