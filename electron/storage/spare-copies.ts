import { existsSync, readFileSync, type Stats, statSync, utimesSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Stored } from './stored';
import { writeWhole } from './write-whole';

const MOST_BYTES = 48 * 1024 * 1024;
/** Deleting a folder takes a while, and what is put back meanwhile is deleted again. */
const RESCUE_LOOKS = 5;
/** In the order in which they get the memory. */
const FOLDERS = ['shows', 'banks', 'boards', '.', 'packs', 'pictures', 'sounds'];
/** Files that are half written end in a number. */
const PASSING = /^\.|\.\w+\.\d+$/;

interface Copy extends Stored {
  stamp: string;
  /** Undefined for one that there was no room for. */
  bytes: Buffer | undefined;
  /** It was not there at the last look. */
  missed?: boolean;
}

/** Holds the data folder's files in memory, so that they can be put back if the whole folder goes. */
export class SpareCopies {
  readonly #folder: string;
  #copies = new Map<string, Copy>();
  #rescueLooks = 0;
  #refreshing = Promise.resolve();

  constructor(folder: string) {
    this.#folder = folder;
  }

  all(): Stored[] {
    return [...this.#copies.values()].filter(({ bytes, file }) => bytes ?? existsSync(file));
  }

  beginRescue(): void {
    this.#rescueLooks = RESCUE_LOOKS;
  }

  /** Those to put back: none, unless a rescue is under way. */
  missing(): Stored[] {
    if (this.#rescueLooks === 0) return [];
    const missing = [...this.#copies.values()].filter(({ file, bytes }) => bytes && !existsSync(file));
    this.#rescueLooks = missing.length > 0 ? RESCUE_LOOKS : this.#rescueLooks - 1;
    return missing;
  }

  /** The names of those that a rescue can't put back. */
  takeLost(): string[] {
    if (this.#rescueLooks === 0) return [];
    const lost = [...this.#copies.values()].filter(({ file, bytes }) => !bytes && !existsSync(file));
    for (const { file } of lost) this.#copies.delete(file);
    return lost.map(({ file }) => path.relative(this.#folder, file));
  }

  /** For a file that the host has just been told is saved. */
  remember(file: string, bytes: Buffer): void {
    const isInside = file.startsWith(this.#folder + path.sep);
    if (isInside && bytes.length <= MOST_BYTES)
      this.#copies.set(file, spareOf(file, existsSync(file) ? statSync(file) : undefined, bytes));
  }

  /** Reads what is new or changed, off the main thread. `isKept` are those that the saver can make again anyway. */
  refresh(isKept: (file: string) => boolean): Promise<void> {
    return (this.#refreshing = this.#refreshing.then(async () => {
      let room = MOST_BYTES;
      const seen = new Set<string>();
      for (const file of await this.#list()) {
        const stats = isKept(file) ? undefined : await stat(file).catch(() => undefined);
        if (!stats?.isFile()) continue;
        const [known, stamp, fits] = [this.#copies.get(file), stampOf(stats), stats.size <= room];
        if (fits) room -= stats.size;
        seen.add(file);
        if (known?.stamp === stamp && fits === (known.bytes !== undefined)) continue;
        const bytes = fits ? await readFile(file).catch(() => known?.bytes) : undefined;
        if (this.#copies.get(file) === known) this.#copies.set(file, spareOf(file, stats, bytes));
      }
      // Only after two looks, by when a rescue has begun if the whole folder went.
      for (const copy of this.#copies.values()) {
        const isGone = !seen.has(copy.file) && !existsSync(copy.file);
        if (isGone && copy.missed && this.#rescueLooks === 0) this.#copies.delete(copy.file);
        copy.missed = isGone;
      }
    }));
  }

  async #list(): Promise<string[]> {
    const lists = FOLDERS.map(async (name) => {
      const folder = path.join(this.#folder, name);
      const names = await readdir(folder, { recursive: name !== '.' }).catch(() => []);
      // Shows are named by their time, and the newest matter most.
      return names
        .filter((each) => !PASSING.test(path.basename(each)))
        .toSorted()
        .toReversed()
        .map((each) => path.join(folder, each));
    });
    return (await Promise.all(lists)).flat();
  }
}

function spareOf(file: string, stats: Stats | undefined, bytes: Buffer | undefined): Copy {
  const content = (): Buffer => bytes ?? readFileSync(file);
  return {
    file,
    bytes,
    content,
    stamp: stampOf(stats),
    title: 'your files',
    write() {
      writeWhole(file, content());
      // Or it would seem to have been edited since a show loaded it.
      if (stats) utimesSync(file, stats.atime, stats.mtimeMs / 1000);
    },
  };
}

function stampOf(stats: Stats | undefined): string {
  return `${stats?.mtimeMs} ${stats?.size}`;
}
