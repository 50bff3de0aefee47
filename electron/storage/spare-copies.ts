import { chunk, pick, range, sum } from 'es-toolkit';
import { existsSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { open, readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip, gzipSync } from 'node:zlib';
import { MEDIA_KINDS } from '@shared/formats/media';
import { at } from '@shared/lists';

import type { Stored } from './stored';
import { writeWhole } from './write-whole';

const MOST_BYTES = 48 * 1024 * 1024;
/**
 * How many files are read at once. One at a time is slow during a busy show, and many at once grow the
 * process for good.
 */
const BATCH = 4;
const LISTED_AT_ONCE = 64;
/** Deleting a folder takes a while, and what is put back meanwhile is deleted again. */
const RESCUE_LOOKS = 5;
/** The folders to copy, in order of priority for the limited memory. */
const FOLDERS = [
  'boards',
  'banks',
  '.',
  'seasons',
  'evenings',
  'library',
  'packs',
  'chosen',
  ...MEDIA_KINDS.toReversed(),
];
/** Only the program writes in these, and it hands over each file that it closes. So they are listed once. */
const LISTED_ONCE = ['seasons', 'evenings'];
/** The first look is during the launch, so it leaves all but the latest evenings' latest files to the second. */
const AT_FIRST = { evenings: 4, files: 40 };
/** With zlib's usual buffers, thousands of small files leave the process larger. */
const PACKING = { level: 4, chunkSize: 4096, memLevel: 5, windowBits: 13 };
const pack = promisify(gzip);
/** Hidden files are half written, or can be made again. */
const PASSING = /^\.(?!source$|copied$)/;
/** Most files are read into the same few buffers, since one for each would leave the process larger for good. */
const SCRATCH_BYTES = 256 * 1024;

interface Copy extends Stored {
  stamp: string;
  /** The compressed contents, or undefined if there was no room for them. */
  bytes: Buffer | undefined;
  /** It was not there at the last look. */
  missed?: boolean;
}

/** All that is kept of a file's stats, since there can be thousands. */
interface Stats {
  size: number;
  mtimeMs: number;
}

interface Found {
  file: string;
  stats: Stats;
}

/** Holds the data folder's files in memory, so that they can be put back if the whole folder goes. */
export class SpareCopies {
  readonly #folder: string;
  #copies = new Map<string, Copy>();
  #rescueLooks = 0;
  #refreshing = Promise.resolve();
  #hasLooked = false;
  readonly #scratch = range(BATCH).map(() => Buffer.allocUnsafeSlow(SCRATCH_BYTES));
  #listedOnce: Map<string, Found[]> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  all(): Stored[] {
    return [...this.#copies.values()].filter(({ bytes, file }) => bytes ?? existsSync(file));
  }

  beginRescue(): void {
    this.#rescueLooks = RESCUE_LOOKS;
  }

  /** The files to put back. There are none unless a rescue is under way. */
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

  /** Whether it was there at the last look, and could be put back. */
  holds(file: string): boolean {
    const copy = this.#copies.get(file);
    return copy?.bytes !== undefined && !copy.missed;
  }

  contentOf(file: string): Buffer | undefined {
    const { bytes } = this.#copies.get(file) ?? {};
    return bytes && gunzipSync(bytes);
  }

  /** For a file that the host has just been told is saved. */
  remember(file: string, bytes: Buffer): void {
    const isInside = file.startsWith(this.#folder + path.sep);
    if (isInside && bytes.length <= MOST_BYTES)
      this.#copies.set(
        file,
        spareOf(file, existsSync(file) ? statSync(file) : undefined, gzipSync(bytes, PACKING)),
      );
  }

  /** Reads what is new or changed, off the main thread. `isKept` are those that the saver can make again anyway. */
  refresh(isKept: (file: string) => boolean): Promise<void> {
    return (this.#refreshing = this.#refreshing.then(async () => {
      const files = await this.#list(isKept);
      const seen = new Set(files.map(({ file }) => file));
      // Known from now on, so that one which goes before it is read is at least named.
      for (const { file, stats } of files)
        if (!this.#copies.has(file)) this.#copies.set(file, spareOf(file, stats, undefined));

      let room = MOST_BYTES;
      for (let start = 0; start < files.length; start += BATCH) {
        let unread = room;
        const batch = files.slice(start, start + BATCH).map(({ file, stats }, slot) => {
          const known = this.#copies.get(file);
          const size = known?.bytes && known.stamp === stampOf(stats) ? known.bytes.length : stats.size;
          const fits = size <= unread;
          if (fits) unread -= size;
          return this.#read(file, stats, fits, at(this.#scratch, slot));
        });
        room -= sum(await Promise.all(batch));
      }
      // Only after two looks, by when a rescue has begun if the whole folder went.
      for (const copy of this.#copies.values()) {
        const isGone = !seen.has(copy.file) && !existsSync(copy.file);
        if (isGone && copy.missed && this.#rescueLooks === 0) this.#copies.delete(copy.file);
        copy.missed = isGone;
      }
    }));
  }

  /** Reads a file into its spare copy, and returns how many bytes the copy takes. */
  async #read(file: string, stats: Stats, fits: boolean, scratch: Buffer): Promise<number> {
    const known = this.#copies.get(file);
    if (fits && known?.bytes && known.stamp === stampOf(stats)) return known.bytes.length;
    const bytes = fits
      ? await readInto(scratch, file).then(
          // Copied, since zlib returns a small result as part of a larger buffer, all of which would be kept.
          async (read) => Buffer.from(await pack(read, PACKING)),
          () => known?.bytes,
        )
      : undefined;
    // The host may have saved it again meanwhile.
    if (this.#copies.get(file) === known && (bytes ?? known?.bytes))
      this.#copies.set(file, spareOf(file, stats, bytes));
    return bytes?.length ?? 0;
  }

  async #list(isKept: (file: string) => boolean): Promise<Found[]> {
    const listed = this.#listedOnce;
    const lists = await Promise.all(FOLDERS.map(async (name) => listed?.get(name) ?? this.#listFolder(name)));
    if (this.#hasLooked)
      this.#listedOnce ??= new Map(LISTED_ONCE.map((name) => [name, at(lists, FOLDERS.indexOf(name))]));
    this.#hasLooked = true;
    return lists.flat().filter(({ file }) => !isKept(file));
  }

  async #listFolder(name: string): Promise<Found[]> {
    const folder = path.join(this.#folder, name);
    const isPartial = name === 'evenings' && !this.#hasLooked;
    const names = await (isPartial ? latestIn(folder) : readdir(folder, { recursive: name !== '.' })).catch(
      () => [],
    );
    // Evenings and shows are named by their time, and the newest matter most.
    const files = names
      .filter((each) => !PASSING.test(path.basename(each)))
      .toSorted()
      .toReversed()
      .slice(0, isPartial ? AT_FIRST.files : undefined)
      .map((each) => path.join(folder, each));
    const found: Found[] = [];
    for (const batch of chunk(files, LISTED_AT_ONCE))
      for (const [index, stats] of (
        await Promise.all(batch.map((file) => stat(file).catch(() => undefined)))
      ).entries())
        if (stats?.isFile()) found.push({ file: at(batch, index), stats: pick(stats, ['size', 'mtimeMs']) });
    return found;
  }
}

async function readInto(scratch: Buffer, file: string): Promise<Buffer> {
  const handle = await open(file);
  try {
    const { bytesRead } = await handle.read(scratch);
    return bytesRead === (await handle.stat()).size ? scratch.subarray(0, bytesRead) : await readFile(file);
  } finally {
    await handle.close();
  }
}

async function latestIn(evenings: string): Promise<string[]> {
  const latest = (await readdir(evenings)).toSorted().slice(-AT_FIRST.evenings);
  const within = async (id: string): Promise<string[]> =>
    (await readdir(path.join(evenings, id), { recursive: true }).catch(() => [])).map(
      (name) => id + path.sep + name,
    );
  return (await Promise.all(latest.map(within))).flat();
}

function spareOf(file: string, stats: Stats | undefined, bytes: Buffer | undefined): Copy {
  const content = (): Buffer => (bytes ? gunzipSync(bytes) : readFileSync(file));
  return {
    file,
    bytes,
    content,
    stamp: stampOf(stats),
    title: 'your files',
    write() {
      writeWhole(file, content());
      // Restore the file's time, or it would seem to have been edited since a show loaded it.
      if (stats) utimesSync(file, new Date(), stats.mtimeMs / 1000);
    },
  };
}

function stampOf(stats: Stats | undefined): string {
  return `${stats?.mtimeMs} ${stats?.size}`;
}
