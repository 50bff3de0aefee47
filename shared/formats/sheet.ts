/** An item as an editor or a preview shows it: a row of texts. */
export type Cells = readonly string[];

export interface Written {
  head?: string[];
  /** The lines of each row. */
  records: string[][];
  tail?: string[];
}

/** How one kind of file is shown as a table, and written again. */
export interface Sheet<Item> {
  /** `width` is that of the widest row. */
  columns(width: number): string[];
  /** `ordered` is as the reading of its file said. */
  toRow(item: Item, ordered?: boolean): string[];
  /** For a fault that would put the lines after it out of step. */
  faultIn?(row: Cells): string | undefined;
  write?(rows: readonly Cells[]): Written;
}

/** How the editor speaks of a kind of file. */
export interface Editing {
  title: string;
  /** The button that makes an empty one, if there is any use in that. */
  fresh?: string;
  hint?: string;
}

/** A file in an editor. */
export interface Document {
  kind: string;
  /** Whose settings these are. They are edited in that game's way, whichever is running. */
  game?: string;
  name: string;
  /** The file that it was opened from. It is saved in that folder, where its pictures and clips are. */
  beside?: string;
  columns: string[];
  rows: readonly Cells[];
}

export interface RowProblem {
  /** From 0. Null is the file as a whole. */
  row: number | null;
  message: string;
  /** The row can be saved as it is. */
  isWarning?: boolean;
}

export function widthOf(rows: readonly Cells[]): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** With DOS line ends, as the original programs had. The mark tells Notepad and Excel that accents are UTF-8. */
export function textOf({ head = [], records, tail = [] }: Written): string {
  const text = [...head, ...records.flat(), ...tail].map((line) => `${line}\r\n`).join('');
  return /[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text;
}

export function writeItems<Item>(sheet: Sheet<Item>, items: readonly Item[], ordered?: boolean): string {
  return textOf(sheet.write?.(items.map((item) => sheet.toRow(item, ordered))) ?? { records: [] });
}
