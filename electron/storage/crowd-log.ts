import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { causeOf } from './failures';
import { LaterVersion, versionIn } from './journal-format';
import { LineFile } from './line-file';
import { frame, unframe } from './line-frame';
import { PRIVATE } from './saver';
import { setAside } from './set-aside';
import type { Saving } from './stored';

const VERSION = 1;

/** The crowd's file: a line for each batch of entries. Only the crowd's thread reads what is in them. */
export class CrowdLog {
  readonly lines: string[] = [];
  readonly #saver: Saving;
  /** Undefined for a file that must be left alone. */
  readonly #file: LineFile | undefined;

  constructor(saver: Saving) {
    const { lines } = this;
    const file = path.join(saver.folder, 'crowd.jsonl');
    const content = (): string => [JSON.stringify({ version: VERSION }), ...lines].map(frame).join('');
    const source = { file, title: 'the crowd', lines, content, mode: PRIVATE };
    this.#saver = saver;
    try {
      const bytes = existsSync(file) ? this.#read(file) : undefined;
      this.#file = new LineFile(saver, source, bytes);
      if (bytes !== undefined) saver.keep(this.#file);
      else if (existsSync(file)) saver.save(this.#file);
    } catch (failure) {
      const cause =
        failure instanceof LaterVersion ? 'a later version of Big Board saved it' : causeOf(failure);
      saver.warn(`crowd.jsonl was left as it is, and not used: ${cause}. The crowd won't be saved.`);
    }
  }

  add(line: string): void {
    this.lines.push(line);
    if (this.#file) this.#saver.save(this.#file);
  }

  /** Gives the lines that were there. */
  replace(lines: readonly string[]): string[] {
    const old = this.lines.splice(0);
    for (const line of lines) this.lines.push(line);
    this.#file?.startAfresh();
    if (this.#file) this.#saver.save(this.#file);
    return old;
  }

  /** Gives the file's size, if all of it is sound. */
  #read(file: string): number | undefined {
    const bytes = readFileSync(file);
    const [first = '', ...rest] = bytes.toString().split('\n');
    if ((versionIn(first) ?? 0) > VERSION) throw new LaterVersion();
    // A kill can tear the last line, and nobody was told that its answers were in.
    const tail = rest.pop();
    for (const line of rest.flatMap((each) => unframe(each) ?? [])) this.lines.push(line);
    const lost = rest.length - this.lines.length;
    if (lost > 0)
      this.#saver.reportDamage(
        `crowd.jsonl was damaged, so some of the crowd's names or answers are lost. The file is kept as ${path.basename(setAside(file) ?? file)}.`,
      );
    return lost === 0 && tail === '' && unframe(first) ? bytes.length : undefined;
  }
}
