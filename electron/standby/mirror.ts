import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setAside } from '../storage/set-aside';
import { PRIVATE, writeLarge, writeWhole } from '../storage/write-whole';
import { isCopied, isJournal, slashed } from './listing';
import type { Batch, Facts, Listed, Listing } from './messages';
import { isEqual, union } from 'es-toolkit';
import { namesIn } from '../storage/disk';
import { unframe } from '../storage/line-frame';

export const MIRROR = 'standby';
const FACTS = '.facts';
/** A batch that changes several files is written here first, so that a kill can't leave half of it. */
const UNFINISHED = '.batch';
const LISTED = '.listed';
const AHEAD = 'ahead';

export function factsIn(folder: string): Facts | undefined {
  const file = path.join(folder, FACTS);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Facts) : undefined;
}

/** The copied files in a folder. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => slashed(path.relative(folder, path.join(parentPath, name))))
    .filter(isCopied);
}

/** Whether `journal` starts with all of `earlier`'s records. They are compared by value, since field order can differ. */
export function continues(journal: string, earlier: string): boolean {
  const lines = journal.split('\n');
  const recordOf = (line = ''): unknown => JSON.parse(unframe(line) ?? 'null');
  // The last piece is empty, or is half a line that a kill left.
  return earlier
    .split('\n')
    .slice(0, -1)
    .every((line, index) => line === lines[index] || isEqual(recordOf(line), recordOf(lines[index])));
}

/** The names of the main computer's files, whether or not they have arrived. */
export function listedIn(folder: string): string[] | undefined {
  const file = path.join(folder, LISTED);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as string[]) : undefined;
}

export function seasonsIn(folder: string): string[] {
  return namesIn(path.join(folder, 'seasons')).flatMap((name) => /^(\w+)\.jsonl$/.exec(name)?.[1] ?? []);
}

function matches(file: string, { size, mtimeMs }: Listed): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.size === size && Math.abs(stats.mtimeMs - mtimeMs) < 1;
}

/** The standby's copy of the other computer's evening. It has its own folder, so following overwrites nothing. */
export class Mirror {
  readonly folder: string;
  /** Undefined until there is a whole evening. */
  facts: Facts | undefined;
  /** The listed files that have yet to be fetched. */
  wanted: Listed[] = [];

  readonly #data: string;
  readonly #warn: (text: string) => void;
  /** The open journals. Batches write these, so a fetch must not. */
  #open = new Set<string>();
  /** Files that a batch has written since their fetch began. Finishing that fetch would restore an older copy. */
  readonly #overtaken = new Set<string>();
  /** The file versions already fetched, for disks whose modification times are too coarse to compare. */
  readonly #fetched = new Set<string>();

  constructor(data: string, warn: (text: string) => void) {
    [this.#data, this.#warn, this.folder] = [data, warn, path.join(data, MIRROR)];
    const unfinished = path.join(this.folder, UNFINISHED);
    if (existsSync(unfinished)) this.take(JSON.parse(readFileSync(unfinished, 'utf8')) as Batch);
    this.facts = factsIn(this.folder);
  }

  /** The seasons in the mirror or the data folder. They must stay complete even after the main computer moves to another. */
  get seasons(): string[] {
    return union(seasonsIn(this.folder), seasonsIn(this.#data));
  }

  /** When a journal was last written. */
  get changedAt(): number {
    const journals = filesIn(this.folder).filter(isJournal);
    return Math.max(0, ...journals.map((file) => statSync(this.#pathOf(file)).mtimeMs));
  }

  /** Writes a batch, and returns only once it has been flushed to the disk. */
  take(batch: Batch): void {
    const { lines, facts, listing } = batch;
    const unfinished = path.join(this.folder, UNFINISHED);
    if (lines.length + Number(facts !== undefined) > 1)
      writeWhole(unfinished, JSON.stringify({ ...batch, listing: undefined }), PRIVATE);
    for (const each of lines) this.#write(each);
    if (facts) writeWhole(path.join(this.folder, FACTS), JSON.stringify(facts), PRIVATE);
    rmSync(unfinished, { force: true });
    this.facts = facts ?? this.facts;
    if (listing) this.#compareWith(listing);
  }

  /** Stores a wanted file as it arrives. */
  async store(listed: Listed, body: AsyncIterable<Uint8Array>): Promise<void> {
    const file = this.#pathOf(listed.file);
    this.#overtaken.delete(listed.file);
    const isStillWanted = (): boolean => !this.#open.has(listed.file) && !this.#overtaken.has(listed.file);
    await writeLarge(file, (to) => pipeline(body, to), isStillWanted);
    // Keep the original modification time, or the file would seem to have been edited since a show loaded it.
    if (isStillWanted()) utimesSync(file, new Date(), listed.mtimeMs / 1000);
    this.#fetched.add(JSON.stringify(listed));
    this.drop(listed);
  }

  drop(listed: Listed): void {
    this.wanted = this.wanted.filter((each) => each.file !== listed.file || each.mtimeMs !== listed.mtimeMs);
  }

  #write({ file: name, from, text }: Batch['lines'][number]): void {
    const file = this.#pathOf(name);
    this.#open.add(name);
    this.#overtaken.add(name);
    if (from > 0) {
      if (statSync(file).size < from) throw new Error(`${name} has lost its end`);
      truncateSync(file, from);
      return appendFileSync(file, text, { flush: true });
    }
    // A power cut can take lines from the other computer that had already reached this one.
    if (existsSync(file) && !continues(text, readFileSync(file, 'utf8')))
      this.#warn(
        `The main computer has come back without some changes that this one had. This one's copy is kept as ${setAside(file, AHEAD)}.`,
      );
    writeWhole(file, text, PRIVATE);
  }

  #compareWith({ files, open }: Listing): void {
    this.#open = new Set(open);
    const listed = new Set([...open, ...files.map(({ file }) => file)]);
    for (const file of filesIn(this.folder))
      if (!listed.has(file) && !file.includes(`.jsonl.${AHEAD}-`)) rmSync(this.#pathOf(file));
    this.wanted = files.filter((each) => !this.#has(each));
    const names = [...listed].toSorted();
    if (!isEqual(names, listedIn(this.folder)))
      writeWhole(path.join(this.folder, LISTED), JSON.stringify(names));
  }

  /** A clip that is already among this computer's own files needn't cross the network. */
  #has(listed: Listed): boolean {
    const file = this.#pathOf(listed.file);
    if (existsSync(file)) return matches(file, listed) || this.#fetched.has(JSON.stringify(listed));
    return !/^(seasons|evenings)\//.test(listed.file) && matches(path.join(this.#data, listed.file), listed);
  }

  #pathOf(file: string): string {
    if (!isCopied(file)) throw new Error(`${file} is not a file that a standby copies`);
    return path.join(this.folder, file);
  }
}
