import type { FileReport, LoadOptions, Proposal } from '../formats/files';
import type { MappedTable } from '../formats/questions/columns';
import type { Question } from '../kit/quiz';

/** What a file holds. */
export interface FileRead {
  name: string;
  kind: string | null;
  count: number;
  columns: string[];
  /** The first few rows. */
  rows: string[][];
  /** The reports on this file and on any files that it brings with it. */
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
  /** The id of the item that the file is for, or null if it is for the whole evening. */
  item: string | null;
  /** True if the file can be loaded into the running show at once. */
  fitsShow: boolean;
}
