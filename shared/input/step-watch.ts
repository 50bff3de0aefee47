/** A touch that begins sooner than this after the step changed was aimed at the one before. */
export const STEADY_MS = 400;

/** Knows which step one screen is showing, and since when, so that a click or a tap can name what it saw. */
export class StepWatch {
  #id: number | undefined;
  #since = -Infinity;
  #touchedAt = -Infinity;
  #isHammering = false;

  /** Says whether this is a change. The first step that a screen draws changes under no finger. */
  show(id: number, now: number): boolean {
    const changed = this.#id !== undefined && this.#id !== id;
    if (changed) this.#since = now;
    this.#id = id;
    return changed;
  }

  /** Says whether this touch goes on, with no pause, from one that was made at an earlier step. */
  touch(time: number): boolean {
    this.#isHammering =
      time - this.#touchedAt < STEADY_MS && (this.#isHammering || this.#touchedAt <= this.#since);
    this.#touchedAt = time;
    return this.#isHammering;
  }

  /** The step that a touch which began at this time was aimed at. Undefined if it came too soon to tell. */
  aimedAt(time: number): number | undefined {
    return time - this.#since < STEADY_MS ? undefined : this.#id;
  }
}
