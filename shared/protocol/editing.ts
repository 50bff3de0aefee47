import { z } from 'zod';
import type { Cells, Document, RowProblem } from '../formats/sheet';

export interface Opened {
  document: Document;
  /** Null unless the file is in the user's folder, in the form that saving gives. */
  savedAt: string | null;
  /** What reading it found. */
  problems: string[];
  /** The rows that would be left out. */
  faults: RowProblem[];
}

export const rowsSchema = z.array(z.array(z.string()).max(100).readonly()).readonly();

export const toSaveSchema = z.object({
  kind: z.string(),
  name: z.string().max(200),
  rows: rowsSchema,
  /** As its document has it. */
  beside: z.string().optional(),
  /** The file that the host means to write over, if any. */
  replacing: z.string().nullable(),
});

export type ToSave = z.infer<typeof toSaveSchema>;

export type Saved =
  /** It `mends` a file that the editor can't write, and takes that one's place. */
  | { result: 'saved'; path: string; name: string; problems: RowProblem[]; mends?: string }
  | { result: 'faulty'; problems: RowProblem[] }
  | { result: 'exists'; path: string };

/** Null for text with no header, which goes into the cells as it is. */
export type Pasted = { rows: Cells[] | null; columns?: string[]; faults: RowProblem[] };
