import { appendFileSync, mkdirSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ShowData } from '@shared/engine/show';
import { causeOf } from './failures';
import { frame, writeJournal } from './journal-format';

/** Keeps one show's file in step with the show. It never throws: the show goes on, and `failure` says what is wrong. */
export class Journal {
  readonly file: string;
  failure: string | undefined;
  readonly #show: ShowData;
  /** How much of the file is known to be good, if it is there at all. */
  #good: { bytes: number; lines: number } | undefined;
  #flushes = Promise.resolve();
  #flushWaiting = false;

  /** `bytes` is the size of a file that already holds the whole show. */
  constructor(file: string, show: ShowData, bytes?: number) {
    this.file = file;
    this.#show = show;
    if (bytes === undefined) this.catchUp();
    else this.#good = { bytes, lines: show.history.lines.length };
  }

  /** Writes what is new, before the audience sees it. Rewriting a long show is left to `catchUp`. */
  append(): void {
    this.#attempt(() => {
      if (!this.#appendMissing()) throw new Error(this.failure ?? 'its file has gone');
    });
  }

  /** Mends whatever is wrong, also a file that went while nothing was happening. */
  catchUp(): void {
    this.#attempt(() => {
      const intact =
        !this.failure &&
        this.#good &&
        statSync(this.file, { throwIfNoEntry: false })?.size === this.#good.bytes;
      if (intact || this.#appendMissing()) return;
      const text = writeJournal(this.#show);
      mkdirSync(path.dirname(this.file), { recursive: true });
      writeFileAtomic.sync(this.file, text);
      this.#good = { bytes: Buffer.byteLength(text), lines: this.#show.history.lines.length };
    });
  }

  #attempt(write: () => void): void {
    try {
      write();
      this.failure = undefined;
    } catch (failure) {
      this.failure = causeOf(failure);
    }
  }

  /** Opened afresh each time, because writes to a file that was deleted while open would seem to succeed. */
  #appendMissing(): boolean {
    const good = this.#good;
    const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? -1;
    if (!good || size < good.bytes) return false;
    // A write that failed half way may have left part of a line.
    if (size > good.bytes) truncateSync(this.file, good.bytes);
    const { lines } = this.#show.history;
    const text = lines.slice(good.lines).map(frame).join('');
    appendFileSync(this.file, text);
    this.#good = { bytes: good.bytes + Buffer.byteLength(text), lines: lines.length };
    this.#flushSoon();
    return true;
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
        this.failure = causeOf(failure);
        this.#good = undefined;
      }
    });
  }
}
