import { STEADY_MS } from '../input/step-watch';

/** A press that would take the step. */
export interface Press {
  /** It came from a key or a click, and not from a script. */
  byHand: boolean;
  /** It is the command `go`. */
  isGo: boolean;
}

/**
 * The one rule against doubled and late presses: once a step has been taken, the next waits a moment before GO, Enter
 * or Next can take it. A script that means two steps can send the game's own commands, since only its `go` waits.
 * The guard outlasts a show, since a press can start the next.
 */
export class StepGuard {
  #takenAt = -Infinity;
  #goneAt = -Infinity;

  /** `press` is missing when a player took the step. That counts too, since the host may have been about to press. */
  noteTaken(now: number, press?: Press): void {
    if (!press || press.byHand || press.isGo) this.#takenAt = now;
    if (press?.isGo) this.#goneAt = now;
  }

  stops(now: number, { byHand, isGo }: Press): boolean {
    return (byHand && now - this.#takenAt < STEADY_MS) || (isGo && now - this.#goneAt < STEADY_MS);
  }
}
