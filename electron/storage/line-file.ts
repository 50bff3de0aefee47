import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { noteLength } from './lengths';
import { frame } from './line-frame';
import type { Journal, Saving } from './stored';
import { PRIVATE, writeWhole } from './write-whole';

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
  /** The first line, which has the format's version. */
  header: string;
  /** The lines after the header. Their owner adds to them, and then calls `save`. */
  lines: readonly string[];
}

/** A file that grows by a line for each change. */
export class LineFile implements Journal {
  readonly file: string;
  readonly title: string;
  readonly #source: Lines;
  readonly #saver: Saving;
  /** How much of the file is known to be good, if it is there at all. */
  #good: { bytes: number; lines: number } | undefined;
  #flushes = Promise.resolve();
  #flushWaiting = false;

  /** `bytes` is the size of a file that already holds every line. Without it, the file is written now. */
  constructor(saver: Saving, source: Lines, bytes?: number) {
    this.file = source.file;
    this.title = source.title;
    this.#source = source;
    this.#saver = saver;
    if (bytes === undefined) this.save();
    else {
      this.#good = { bytes, lines: source.lines.length };
      saver.keep(this);
    }
  }

  /** Undefined unless the disk has every line. */
  get bytes(): number | undefined {
    return this.#good?.lines === this.#source.lines.length ? this.#good.bytes : undefined;
  }

  save(): void {
    this.#saver.sequence.add(this, this.#source.lines.length);
    this.#saver.save(this);
    this.#saver.onLines?.(this);
  }

  get length(): number {
    return this.#source.lines.length;
  }

  linesAfter(count: number): string {
    return this.#source.lines.slice(count).map(frame).join('');
  }

  content(count = Infinity): string {
    return [this.#source.header, ...this.#source.lines.slice(0, count)].map(frame).join('');
  }

  isIntact(): boolean {
    return sizeOf(this.file) === this.#good?.bytes;
  }

  write(): void {
    this.#saver.sequence.write();
    if (this.bytes === undefined || !this.isIntact()) this.writeUpTo(this.#source.lines.length);
  }

  writeUpTo(lines: number): void {
    const good = this.#good;
    const size = sizeOf(this.file);
    if (good && size >= good.bytes) {
      // A write that failed half way may have left part of a line.
      if (size > good.bytes) truncateSync(this.file, good.bytes);
      const text = this.#source.lines.slice(good.lines, lines).map(frame).join('');
      // Opened afresh each time, because writes to a file that was deleted while open would seem to succeed.
      appendFileSync(this.file, text);
      this.#good = { bytes: good.bytes + Buffer.byteLength(text), lines };
      this.#flushSoon();
    } else {
      const text = this.content(lines);
      writeWhole(this.file, text, PRIVATE);
      this.#good = { bytes: Buffer.byteLength(text), lines };
    }
    noteLength(this.file, lines);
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
        this.#good = undefined;
        this.#saver.fail(this, failure);
      }
    });
  }
}
