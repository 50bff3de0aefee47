import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Book, type BookLine } from '@shared/evening/book';
import { refuse } from '@shared/refusal';
import { causeOf } from './failures';
import { versionIn } from './journal-format';
import { notedLength } from './lengths';
import { LineFile } from './line-file';
import { unframe } from './line-frame';
import { setAside } from './set-aside';
import type { Saving } from './stored';
import { describeLoss } from './stored-json';

const VERSION = 1;

type AnyLayout = ConstructorParameters<typeof Book>[0];
type StoredLine = BookLine & { book: string };

/** The journal of one owner's books: a line for each change to any of them, in the order in which they were made. */
export class BookFile {
  /** Some of what was stored has been lost, and the host has been told. */
  isDamaged = false;
  readonly #saver: Saving;
  readonly #path: string;
  readonly #title: string;
  readonly #lines: string[] = [];
  #stored: StoredLine[] = [];
  #bytes: number | undefined;
  #file: LineFile | undefined;
  readonly #lost: string[] = [];

  /** Refuses a file that can't be read, leaving it as it is. Ask for each of its books, and then call `keep`. */
  constructor(saver: Saving, file: string, title: string, isNew: boolean) {
    [this.#saver, this.#path, this.#title] = [saver, file, title];
    if (!isNew) this.#read();
  }

  /** Undefined unless the disk has every line. */
  get bytes(): number | undefined {
    return this.#file?.bytes;
  }

  book<State extends object>(name: string, layout: AnyLayout): Book<State> {
    const own = this.#stored.filter(({ book }) => book === name) as BookLine<State>[];
    const book = new Book<State>(layout, own, this.#lost);
    book.listeners.push((line) => {
      this.#lines.push(JSON.stringify({ book: name, ...line }));
      this.#file?.save();
    });
    return book;
  }

  /** From now on each change is written as it is made. */
  keep(): void {
    const name = path.relative(this.#saver.folder, this.#path);
    if (this.#lost.length > 0) this.#saver.reportDamage(describeLoss(name, this.#lost));
    if (this.isDamaged) {
      const copy = setAside(this.#path);
      const kept = copy ? ` The file is kept as ${path.basename(copy)}.` : '';
      this.#saver.reportDamage(
        `${name} was damaged, so some changes to ${this.#title} are lost. Check the people and the standings.${kept}`,
      );
    }
    this.#stored = [];
    const header = JSON.stringify({ version: VERSION });
    this.#file = new LineFile(
      this.#saver,
      { file: this.#path, title: this.#title, header, lines: this.#lines },
      this.#bytes,
    );
  }

  close(): void {
    if (this.#file) this.#saver.release(this.#file);
  }

  #read(): void {
    const refuseFor = (cause: string): never =>
      refuse(`${path.relative(this.#saver.folder, this.#path)} was left as it is, and not opened: ${cause}.`);
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.#path);
    } catch (failure) {
      if (!['ENOENT', 'ENOTDIR'].includes((failure as NodeJS.ErrnoException).code ?? ''))
        refuseFor(causeOf(failure));
      // If the folder has only just gone, an empty journal would be written in place of the copy that could bring it back.
      bytes = this.#saver.spareOf(this.#path) ?? Buffer.alloc(0);
    }
    const [first = '', ...rest] = bytes.toString().split('\n');
    if ((versionIn(first) ?? 0) > VERSION) refuseFor('a later version of Big Board saved it');

    // A kill can tear the last line, and nobody was told that it had been saved.
    const tail = rest.at(-1);
    if (tail !== undefined && unframe(tail) === undefined) rest.pop();
    for (const json of rest.flatMap((line) => unframe(line) ?? [])) {
      this.#lines.push(json);
      this.#stored.push(JSON.parse(json) as StoredLine);
    }
    this.isDamaged =
      unframe(first) === undefined || this.#lines.length < Math.max(rest.length, notedLength(this.#path));
    if (!this.isDamaged && tail === '') this.#bytes = bytes.length;
  }
}
