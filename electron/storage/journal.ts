import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { ShowData } from '@shared/engine/show';
import { frame, writeJournal } from './journal-format';
import { noteLength } from './lengths';
import type { Saving, Stored } from './stored';
import { writeWhole } from './write-whole';

const sizeOf = (file: string): number => {
  try {
    return statSync(file).size;
  } catch {
    return -1;
  }
};

/** One show's file, which grows by a line for each record. */
export class Journal implements Stored {
  readonly file: string;
  readonly title = 'the show';
  readonly #show: ShowData;
  readonly #saver: Saving;
  /** How much of the file is known to be good, if it is there at all. */
  #good: { bytes: number; lines: number } | undefined;
  #flushes = Promise.resolve();
  #flushWaiting = false;

  /** `bytes` is the size of a file that already holds the whole show. */
  constructor(saver: Saving, file: string, show: ShowData, bytes?: number) {
    this.file = file;
    this.#show = show;
    this.#saver = saver;
    if (bytes === undefined) saver.save(this);
    else {
      this.#good = { bytes, lines: show.history.lines.length };
      saver.keep(this);
    }
  }

  content(): string {
    return writeJournal(this.#show);
  }

  isIntact(): boolean {
    return sizeOf(this.file) === this.#good?.bytes;
  }

  write(): void {
    const { lines } = this.#show.history;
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
      writeWhole(this.file, text);
      this.#good = { bytes: Buffer.byteLength(text), lines: lines.length };
    }
    noteLength(this.file, lines.length);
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
        // After a failed flush the disk may hold anything, so the file is written again whole.
        this.#good = undefined;
        this.#saver.fail(this, failure);
      }
    });
  }
}
