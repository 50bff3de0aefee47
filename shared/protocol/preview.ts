import type { FileReport, LoadOptions } from '../formats/files';
import type { MappedTable } from '../formats/questions/columns';

/** What a file would bring into the show. Nothing has changed yet. */
export interface PreviewView {
  name: string;
  kind: string | null;
  count: number;
  columns: string[];
  /** The first of them. */
  rows: string[][];
  /** This file's, and those of the files that it brings with it. */
  reports: FileReport[];
  /** What else loading it will do. */
  consequences: string[];
  canLoad: boolean;
  options: LoadOptions;
  kinds: string[];
  table: MappedTable | null;
}
