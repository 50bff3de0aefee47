import type { Dealing } from '../kit/question-pool';
import type { FileRef } from './order';

export interface ListedFile {
  name: string;
  path: string;
  kind: string;
  /** The number of items in the file, or zero if it doesn't load. */
  count: number;
  /** Where it is from, in words. */
  shelf: string;
  shipped: boolean;
}

export interface FileView extends ListedFile {
  /** The titles of the games that can use it. */
  games: string[];
  /** The path by which a plan refers to the file. */
  ownPath: string;
  /** What the running show uses the file for, if anything. */
  inUse: string | null;
  isRemoved: boolean;
}

/** A bank that the running show asks from. */
export interface BankView {
  name: string;
  offered: number;
  unasked: number;
  dealing: Dealing;
  categories: { name: string; count: number }[];
  /** The most recently asked questions. */
  asked: { id: string; text: string }[];
}

/** The library's view is empty unless an open page needs it. */
export interface LibraryView {
  files: FileView[];
  banks: BankView[];
  /** The files of the evening's games. */
  ofEvening: readonly FileRef[];
}
