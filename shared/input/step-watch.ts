/** A touch that begins within this time of a step change was probably aimed at the previous step. */
export const STEADY_MS = 400;

/** Knows which step one screen is showing, and since when, so that a click or a tap can name what it saw. */
export class StepWatch {
  #id: number | undefined;
  #since = -Infinity;
  #touchedAt = -Infinity;
  #isHammering = false;

  /** Records the step on show, and returns whether it changed. A screen's first step doesn't count as a change. */
  show(id: number, now: number): boolean {
    const changed = this.#id !== undefined && this.#id !== id;
    if (changed) this.#since = now;
    this.#id = id;
    return changed;
  }

  /** Records a touch. Returns true if it continues a rapid series of touches that began at an earlier step. */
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
