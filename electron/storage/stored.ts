import type { Sequence } from './sequence';

/** One file of the data folder, which can be made again from memory at any time. */
export interface Stored {
  readonly file: string;
  /** For the alarm: "the show", "the settings". */
  readonly title: string;
  content(): string | Uint8Array;
  /** For a file that has a quicker way than being written whole. It throws if the disk says no. */
  write?(): void;
  /** Whether the file still is as it was written. Without it, whether it is there. */
  isIntact?(): boolean;
}

/** A file that grows by lines. */
export interface Journal extends Stored {
  /** How many lines follow the first. */
  readonly length: number;
  content(): string;
  linesAfter(count: number): string;
}

/** What a stored file needs of the saver. */
export interface Saving {
  readonly folder: string;
  readonly sequence: Sequence;
  /** Told of each journal that has grown, whether or not the disk has taken the lines. */
  readonly onLines: ((journal: Journal) => void) | undefined;
  /** Looks after a file that is already as it should be. */
  keep(stored: Stored): void;
  /** Writes it now if the disk will have it, and otherwise as soon as it will. */
  save(stored: Stored): void;
  /** The copy in memory of a file that is not in use, if there is one. */
  spareOf(file: string): Buffer | undefined;
  /** For a file that will change no more. */
  release(stored: Stored): void;
  isUnsaved(file: string): boolean;
  /** For a write that fails after it seemed to have worked. */
  fail(stored: Stored, failure: unknown): void;
  /** Tells the host of damage. That stays, through restarts, until they dismiss it. */
  reportDamage(text: string): void;
  /** Tells the host, for this run, of a file that is left alone. */
  warn(text: string): void;
}
