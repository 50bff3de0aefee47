import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { causeOf } from './failures';
import { parseAs } from './json';
import { setAside } from './set-aside';

const VERSION = 1;
const versioned = z.looseObject({ version: z.number() });

/** One JSON file with a format version. A damaged one is kept aside, and one from a later version is never written. */
export class StoredJson<T extends object> {
  /** What the operator should know about the latest read or write. */
  problem: string | undefined;
  readonly #file: string;
  readonly #schema: z.ZodType<T>;
  #mayWrite = true;

  constructor(file: string, schema: z.ZodType<T>) {
    this.#file = file;
    this.#schema = schema;
  }

  read(): T | undefined {
    if (!existsSync(this.#file)) return undefined;
    let stored: z.infer<typeof versioned> | undefined;
    try {
      stored = parseAs(versioned, readFileSync(this.#file, 'utf8'));
    } catch (failure) {
      return this.#leaveAlone(causeOf(failure));
    }
    if (stored && stored.version > VERSION) return this.#leaveAlone('a later version of Big Board saved it');
    const { data } = this.#schema.safeParse(stored);
    if (data) return data;
    const copy = setAside(this.#file);
    if (!copy) return this.#leaveAlone('it is damaged');
    this.problem = `${path.basename(this.#file)} was damaged. It is kept as ${path.basename(copy)}.`;
    return undefined;
  }

  /** Says whether it worked. */
  write(value: T): boolean {
    if (!this.#mayWrite) return false;
    try {
      mkdirSync(path.dirname(this.#file), { recursive: true });
      writeFileAtomic.sync(this.#file, JSON.stringify({ version: VERSION, ...value }));
      this.problem = undefined;
      return true;
    } catch (failure) {
      this.problem = `${path.basename(this.#file)} could not be saved: ${causeOf(failure)}.`;
      return false;
    }
  }

  #leaveAlone(cause: string): undefined {
    this.#mayWrite = false;
    this.problem = `${path.basename(this.#file)} was left as it is, and not used: ${cause}.`;
    return undefined;
  }
}
