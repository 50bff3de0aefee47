import type { Dealing } from '../kit/question-pool';
import type { FileRef } from './order';

export interface ListedFile {
  name: string;
  path: string;
  kind: string;
  /** Zero for one that doesn't load. */
  count: number;
  /** Where it is from, in words. */
  shelf: string;
  shipped: boolean;
}

export interface FileView extends ListedFile {
  /** The titles of the games that can use it. */
  games: string[];
  /** How a plan names it. */
  ownPath: string;
  /** What it serves in the running show, if anything. */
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
  /** The latest to be asked. */
  asked: { id: string; text: string }[];
}

/** Empty unless a page shows it. */
export interface LibraryView {
  files: FileView[];
  banks: BankView[];
  /** The files of the evening's games. */
  ofEvening: readonly FileRef[];
}
