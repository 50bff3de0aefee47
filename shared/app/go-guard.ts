import { STEADY_MS } from '../input/step-watch';

/** Drops the second half of a doubled GO. It outlasts a show, since GO can start the next. */
export class GoGuard {
  #at = -Infinity;
  #changedItem = false;

  note(now: number, changesItem: boolean): void {
    this.#at = now;
    this.#changedItem = changesItem;
  }

  stopsGo(now: number): boolean {
    return now - this.#at < STEADY_MS;
  }

  /** A game's own Enter is held up only as its game comes on air. */
  stopsEnter(now: number): boolean {
    return this.#changedItem && this.stopsGo(now);
  }
}
