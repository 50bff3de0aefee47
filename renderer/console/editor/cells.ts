import { range } from 'es-toolkit';
import { parseCsv } from '@shared/formats/rows';
import type { Cells } from '@shared/formats/sheet';

type Rows = readonly Cells[];

function written(row: Cells | undefined, column: number, texts: Cells): Cells {
  return range(Math.max(row?.length ?? 0, column + texts.length)).map(
    (index) => texts[index - column] ?? row?.[index] ?? '',
  );
}

/** Lays a block of cells over the rows, adding rows where it runs past the end. */
export function withBlock(rows: Rows, row: number, column: number, block: Rows): Rows {
  const changed = rows.slice();
  block.forEach((texts, offset) => (changed[row + offset] = written(rows[row + offset], column, texts)));
  return changed;
}

/** Parses the tab-separated text that a spreadsheet puts on the clipboard. */
export function blockOf(text: string): string[][] {
  const bare = text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const rows = parseCsv(bare, '\t');
  return (typeof rows === 'string' ? bare.split('\n').map((line) => line.split('\t')) : rows).map((cells) =>
    cells.map((cell) => cell.replace(/\s+/g, ' ').trim()),
  );
}

/** If a block's first row names the editor's columns, returns the other rows with each cell moved to its column. */
export function rowsByHeader([header = [], ...rest]: Rows, columns: readonly string[]): Cells[] | undefined {
  const [given, ours] = [header, columns].map((names) => names.map((name) => name.toLowerCase()));
  if (rest.length === 0 || !given?.every((name) => ours?.includes(name))) return undefined;
  return rest.map((cells) => (ours ?? []).map((name) => cells[given.indexOf(name)] ?? ''));
}

/** Returns the indexes of the rows that contain every word of the query. */
export function search(rows: Rows, query: string): number[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return range(rows.length).filter((index) => {
    const text = rows[index]?.join('\n').toLowerCase() ?? '';
    return words.every((word) => text.includes(word));
  });
}
