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
  /** `ordered` is true if the item's file fixed the order of its choices. */
  toRow(item: Item, ordered?: boolean): string[];
  /** Reports a fault in a row that would misalign the lines written after it. */
  faultIn?(row: Cells): string | undefined;
  write?(rows: readonly Cells[]): Written;
}

/** The editor's labels for a kind of file. */
export interface Editing {
  title: string;
  /** The label of the button that creates an empty file, for kinds where an empty file is useful. */
  fresh?: string;
  hint?: string;
}

/** A file in an editor. */
export interface Document {
  kind: string;
  /** For a settings file, the game that it belongs to. That game's editor is used, whichever game is running. */
  game?: string;
  name: string;
  /** The file that it was opened from. It is saved in that folder, where its pictures and clips are. */
  beside?: string;
  columns: string[];
  rows: readonly Cells[];
}

export interface RowProblem {
  /** The row's index from 0, or null for a problem with the whole file. */
  row: number | null;
  message: string;
  /** The row can be saved as it is. */
  isWarning?: boolean;
}

export function widthOf(rows: readonly Cells[]): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** Uses DOS line ends, like the original programs. A byte order mark tells Notepad and Excel that accents are UTF-8. */
export function textOf({ head = [], records, tail = [] }: Written): string {
  const text = [...head, ...records.flat(), ...tail].map((line) => `${line}\r\n`).join('');
  return /[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text;
}

export function writeItems<Item>(sheet: Sheet<Item>, items: readonly Item[], ordered?: boolean): string {
  return textOf(sheet.write?.(items.map((item) => sheet.toRow(item, ordered))) ?? { records: [] });
}
