import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { frame } from './line-frame';
import type { Saving, Stored } from './stored';
import { writeWhole } from './write-whole';

const sizeOf = (file: string): number => {
  try {
    return statSync(file).size;
  } catch {
    return -1;
  }
};

export interface Lines {
  file: string;
  title: string;
  /** Those after the first. */
  lines: readonly string[];
  content(): string;
  /** For a file that holds secrets. */
  mode?: number;
}

/** A file that grows by a line for each record. */
export class LineFile implements Stored {
  readonly file: string;
  readonly title: string;
  readonly #source: Lines;
  readonly #saver: Saving;
  /** How much of the file is known to be good, if it is there at all. */
  #good: { bytes: number; lines: number } | undefined;
  #flushes = Promise.resolve();
  #flushWaiting = false;

  /** `bytes` is the size of a file that already holds every line. */
  constructor(saver: Saving, source: Lines, bytes?: number) {
    this.file = source.file;
    this.title = source.title;
    this.#source = source;
    this.#saver = saver;
    if (bytes !== undefined) this.#good = { bytes, lines: source.lines.length };
  }

  content(): string {
    return this.#source.content();
  }

  isIntact(): boolean {
    return sizeOf(this.file) === this.#good?.bytes;
  }

  write(): void {
    const { lines, mode } = this.#source;
    const good = this.#good;
    const size = sizeOf(this.file);
    if (good && size >= good.bytes) {
      // A write that failed half way may have left part of a line.
      if (size > good.bytes) truncateSync(this.file, good.bytes);
      const text = lines.slice(good.lines).map(frame).join('');
      // Opened afresh each time, because writes to a file that was deleted while open would seem to succeed.
      appendFileSync(this.file, text);
      this.#good = { bytes: good.bytes + Buffer.byteLength(text), lines: lines.length };
      this.#flushSoon();
    } else {
      const text = this.content();
      writeWhole(this.file, text, mode);
      this.#good = { bytes: Buffer.byteLength(text), lines: lines.length };
    }
  }

  /** The next write is of the whole file. */
  startAfresh(): void {
    this.#good = undefined;
  }

  /** Off the main thread, and one at a time. */
  #flushSoon(): void {
    if (this.#flushWaiting) return;
    this.#flushWaiting = true;
    this.#flushes = this.#flushes.then(async () => {
      this.#flushWaiting = false;
      try {
        const handle = await open(this.file, 'r+');
        await handle.datasync().finally(() => handle.close());
      } catch (failure) {
        // After a failed flush the disk may hold anything.
        this.startAfresh();
        this.#saver.fail(this, failure);
      }
    });
  }
}
