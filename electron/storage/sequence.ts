interface Growing {
  /** Throws if the disk says no. */
  writeUpTo(lines: number): void;
}

/**
 * The one order in which the lines of the seasons, the evenings and their shows reach the disk. A line that the disk
 * refuses holds back all that come after it, so whatever has been written at any moment is a whole evening.
 */
export class Sequence {
  readonly #waiting: { file: Growing; lines: number }[] = [];

  /** Some line is not on the disk yet. */
  get isBehind(): boolean {
    return this.#waiting.length > 0;
  }

  /** Notes that a file now has this many lines. */
  add(file: Growing, lines: number): void {
    const last = this.#waiting.at(-1);
    if (last?.file === file) last.lines = lines;
    else this.#waiting.push({ file, lines });
  }

  /** Throws at the first line that can't be written. */
  write(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      next.file.writeUpTo(next.lines);
      this.#waiting.shift();
    }
  }
}
