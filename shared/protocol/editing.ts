import { z } from 'zod';
import type { Document, RowProblem } from '../formats/sheet';

export interface Opened {
  document: Document;
  /** Null unless the file is in the user's folder, in the form that saving gives. */
  savedAt: string | null;
  /** What reading it found. */
  problems: string[];
}

export const rowsSchema = z.array(z.array(z.string()).max(100).readonly()).readonly();

export const toSaveSchema = z.object({
  kind: z.string(),
  name: z.string().max(200),
  rows: rowsSchema,
  /** The file that the host means to write over, if any. */
  replacing: z.string().nullable(),
});

export type ToSave = z.infer<typeof toSaveSchema>;

export type Saved =
  | { result: 'saved'; path: string; name: string; problems: RowProblem[] }
  | { result: 'faulty'; problems: RowProblem[] }
  | { result: 'exists'; path: string };
