import type { FileReport, LoadOptions, Proposal } from '../formats/files';
import type { MappedTable } from '../formats/questions/columns';
import type { Question } from '../kit/quiz';

/** What a file holds. */
export interface FileRead {
  name: string;
  kind: string | null;
  count: number;
  columns: string[];
  /** The first of them. */
  rows: string[][];
  /** This file's, and those of the files that it brings with it. */
  reports: FileReport[];

  canLoad: boolean;
  options: LoadOptions;
  kinds: string[];
  table: MappedTable | null;
  /** Empty unless the host must choose how to read it. */
  proposals: Proposal<Question>[];
}

/** What a file would bring into the evening. Nothing has changed yet. */
export interface PreviewView extends FileRead {
  /** What else loading it will do. */
  consequences: string[];
  /** The id of the item that it is for. Null for the whole evening. */
  item: string | null;
  /** It can go into the running show at once. */
  fitsShow: boolean;
}
