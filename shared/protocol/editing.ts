import { z } from 'zod';
import type { Cells, Document, RowProblem } from '../formats/sheet';

export interface Opened {
  document: Document;
  /**
   * The path that Save would overwrite.
   * Null unless the file is in the user's folder, in the format that the editor writes.
   */
  savedAt: string | null;
  /** The problems found when the file was read. */
  problems: string[];
  /** The rows that would be left out. */
  faults: RowProblem[];
}

export const rowsSchema = z.array(z.array(z.string()).max(100).readonly()).readonly();

export const toSaveSchema = z.object({
  kind: z.string(),
  name: z.string().max(200),
  rows: rowsSchema,
  /** Copied from `Document.beside`. */
  beside: z.string().optional(),
  /** The file that the host means to write over, if any. */
  replacing: z.string().nullable(),
});

export type ToSave = z.infer<typeof toSaveSchema>;

export type Saved =
  /** `mends` is the original file, if the editor can't write its format and the saved file takes its place. */
  | { result: 'saved'; path: string; name: string; problems: RowProblem[]; mends?: string }
  | { result: 'faulty'; problems: RowProblem[] }
  | { result: 'exists'; path: string };

/** `rows` is null for text with no header, which is pasted into the cells unchanged. */
export type Pasted = { rows: Cells[] | null; columns?: string[]; faults: RowProblem[] };
