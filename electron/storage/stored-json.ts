import { uniq } from 'es-toolkit';
import { jsonrepair } from 'jsonrepair';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { salvaged } from '@shared/salvage';
import { causeOf } from './failures';
import { parseAs } from './json';
import { setAside } from './set-aside';
import type { Saving, Stored } from './stored';

const versioned = z.looseObject({ version: z.number() });

export interface JsonFormat<T> {
  /** Its path in the data folder. */
  name: string;
  title: string;
  version: number;
  /** Every field has a default. */
  schema: z.ZodType<T>;
  /** For a file that people read. */
  indent?: number;
}

/** Reads JSON that may have been cut short. `isWhole` is false if it had to be mended, and then `fields` may be empty. */
export function readLeniently(text: string): {
  fields: Record<string, unknown>;
  version?: number;
  isWhole: boolean;
} {
  const whole = parseAs(versioned, text.trim());
  if (whole) return { fields: whole, version: whole.version, isWhole: true };
  try {
    const mended = parseAs(versioned, jsonrepair(text.trim()));
    return { fields: mended ?? {}, version: mended?.version, isWhole: false };
  } catch {
    return { fields: {}, isWhole: false };
  }
}

/** Says which fields of a file could not be read. */
export function describeLoss(file: string, lost: readonly string[]): string {
  const some = uniq(lost).slice(0, 5).join(', ');
  return `${file} was damaged, ${some ? `so this went back to its default: ${some}` : 'and what could be read of it is in use'}.`;
}

/** One JSON file with a format version. A damaged one is kept aside, and one from a later version is never written. */
export class StoredJson<T extends object> implements Stored {
  readonly file: string;
  readonly title: string;
  #value: T;
  #mayWrite = true;
  readonly #saver: Saving;
  readonly #format: JsonFormat<T>;

  constructor(saver: Saving, format: JsonFormat<T>) {
    this.file = path.join(saver.folder, format.name);
    this.title = format.title;
    this.#saver = saver;
    this.#format = format;
    this.#value = format.schema.parse({});
    if (existsSync(this.file)) this.#read();
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    if (this.#mayWrite) this.#saver.save(this);
  }

  content(): string {
    return `${JSON.stringify({ version: this.#format.version, ...this.#value }, null, this.#format.indent)}\n`;
  }

  #read(): void {
    let stored: ReturnType<typeof readLeniently>;
    try {
      stored = readLeniently(readFileSync(this.file, 'utf8'));
    } catch (failure) {
      return this.#leaveAlone(causeOf(failure));
    }
    if ((stored.version ?? 0) > this.#format.version)
      return this.#leaveAlone('a later version of Big Board saved it');

    const lost: string[] = [];
    this.#value = salvaged(this.#format.schema, stored.fields, lost) ?? this.#value;
    if (stored.isWhole && lost.length === 0) return this.#saver.keep(this);

    const copy = setAside(this.file);
    if (!copy) return this.#leaveAlone('it is damaged');
    this.set(this.#value);
    this.#saver.reportDamage(
      `${describeLoss(path.basename(this.file), lost)} The file is kept as ${path.basename(copy)}.`,
    );
  }

  #leaveAlone(cause: string): void {
    this.#mayWrite = false;
    this.#saver.warn(
      `${path.basename(this.file)} was left as it is, and not used: ${cause}. Changes to ${this.title} won't be saved.`,
    );
  }
}
