import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { causeOf } from './failures';
import { parseAs } from './json';
import { setAside } from './set-aside';
import type { Saving, Stored } from './stored';

const versioned = z.looseObject({ version: z.number() });
type Fields = Record<string, unknown>;

export interface JsonFormat<T> {
  /** Its path in the data folder. */
  name: string;
  title: string;
  schema: z.ZodType<T>;
  /** For a file that people read. */
  indent?: number;
  /** One for each version after the first. */
  migrations?: readonly ((old: Fields) => Fields)[];
  /** Takes what is sound from a file that doesn't fit the schema, and says what is not. */
  salvage?(fields: Fields): { value: T; lost: string };
}

/** One JSON file with a format version. A damaged one is kept aside, and one from a later version is never written. */
export class StoredJson<T extends object> implements Stored {
  readonly file: string;
  readonly title: string;
  /** Whether the value came from the file. */
  readonly wasRead: boolean;
  #value: T;
  #mayWrite = true;
  /** During a rehearsal: what of a value is real. */
  #realPartOf: ((value: T) => T) | undefined;
  readonly #saver: Saving;
  readonly #version: number;
  readonly #indent: number | undefined;

  constructor(saver: Saving, format: JsonFormat<T>, fresh: T) {
    this.file = path.join(saver.folder, format.name);
    this.title = format.title;
    this.#saver = saver;
    this.#version = 1 + (format.migrations?.length ?? 0);
    this.#indent = format.indent;
    this.#value = fresh;
    this.wasRead = existsSync(this.file) && this.#read(format);
  }

  get value(): T {
    return this.#value;
  }

  set(value: T, when: 'save' | 'saveSoon' = 'save'): void {
    this.#value = value;
    if (this.#mayWrite) this.#saver[when](this);
  }

  /** From now on only what `keep` takes from the value is stored. Gives the way to drop the rest. */
  rehearse(keep = (_now: T, before: T): T => before): () => void {
    const before = this.#value;
    this.#realPartOf = (value) => keep(value, before);
    return () => {
      this.#realPartOf = undefined;
      this.set(keep(this.#value, before));
    };
  }

  content(): string {
    const value = this.#realPartOf?.(this.#value) ?? this.#value;
    return `${JSON.stringify({ version: this.#version, ...value }, null, this.#indent)}\n`;
  }

  #read(format: JsonFormat<T>): boolean {
    let stored: z.infer<typeof versioned> | undefined;
    try {
      stored = parseAs(versioned, readFileSync(this.file, 'utf8').trim());
    } catch (failure) {
      return this.#leaveAlone(causeOf(failure));
    }
    if (stored && stored.version > this.#version)
      return this.#leaveAlone('a later version of Big Board saved it');

    const migrations = (stored && format.migrations?.slice(stored.version - 1)) ?? [];
    const fields = migrations.reduce<Fields>((old, migrate) => migrate(old), stored ?? {});
    const data = stored && format.schema.safeParse(fields).data;
    if (data) {
      this.#value = data;
      if (migrations.length === 0) this.#saver.keep(this);
      else {
        // The release that wrote it can still open the copy.
        setAside(this.file, `version-${stored?.version}`);
        this.#saver.save(this);
      }
      return true;
    }

    const copy = setAside(this.file);
    if (!copy) return this.#leaveAlone('it is damaged');
    const salvaged = stored && format.salvage?.(fields);
    this.set(salvaged?.value ?? this.#value);
    this.#saver.reportDamage(
      `${path.basename(this.file)} was damaged, so ${salvaged?.lost ?? this.title} went back to the defaults. The file is kept as ${path.basename(copy)}.`,
    );
    return salvaged !== undefined;
  }

  #leaveAlone(cause: string): false {
    this.#mayWrite = false;
    this.#saver.warn(
      `${path.basename(this.file)} was left as it is, and not used: ${cause}. Changes to ${this.title} won't be saved.`,
    );
    return false;
  }
}
