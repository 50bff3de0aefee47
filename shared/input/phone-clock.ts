import { minBy } from 'es-toolkit';
import { MOST_CORRECTION_MS } from './buzzers';

const SAMPLES_KEPT = 15;

/** Works out when a phone's press was made, on our clock. Round trips are timed here, not by the phone. */
export class PhoneClock {
  #samples: { roundTrip: number; offset: number }[] = [];

  /** The median round trip, or 0 until one has been measured. */
  get roundTrip(): number {
    const sorted = this.#samples.map(({ roundTrip }) => roundTrip).toSorted((a, b) => a - b);
    return sorted[Math.floor(sorted.length / 2)] ?? 0;
  }

  get mostCorrection(): number {
    return Math.min(this.roundTrip, MOST_CORRECTION_MS);
  }

  /** A ping left at `sentAt`, the phone read `phoneTime` on getting it, and its answer came at `backAt`. */
  add(sentAt: number, phoneTime: number, backAt: number): void {
    const sample = { roundTrip: backAt - sentAt, offset: phoneTime - (sentAt + backAt) / 2 };
    this.#samples = [...this.#samples, sample].slice(-SAMPLES_KEPT);
  }

  madeAt(phoneTime: number, arrivedAt: number): number {
    // The quickest round trip gives the most accurate offset, since its two legs can differ the least.
    const best = minBy(this.#samples, ({ roundTrip }) => roundTrip);
    const claimed = best ? phoneTime - best.offset : arrivedAt;
    return Math.min(arrivedAt, Math.max(claimed, arrivedAt - this.mostCorrection));
  }
}
