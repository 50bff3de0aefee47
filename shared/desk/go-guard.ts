import { STEADY_MS } from '../input/step-watch';

/** Drops a GO that is doubled, or that a player got in ahead of. It outlasts a show, since GO can start the next. */
export class GoGuard {
  #at = -Infinity;
  #changedItem = false;
  #seatActedAt = -Infinity;

  note(now: number, changesItem: boolean): void {
    this.#at = now;
    this.#changedItem = changesItem;
  }

  noteSeat(now: number): void {
    this.#seatActedAt = now;
  }

  /** The host's finger was already on its way when a player took the step. */
  stopsHand(now: number): boolean {
    return now - this.#seatActedAt < STEADY_MS;
  }

  stopsGo(now: number): boolean {
    return now - this.#at < STEADY_MS;
  }

  /** A game's own Enter is held up only as its game comes on air. */
  stopsEnter(now: number): boolean {
    return this.#changedItem && this.stopsGo(now);
  }
}
