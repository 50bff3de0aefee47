import Papa from 'papaparse';
import type { Cells } from '@shared/formats/sheet';
import { range } from '@shared/lists';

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

/** What a spreadsheet puts on the clipboard, without a header row that repeats our own. */
export function blockOf(text: string, columns: readonly string[]): string[][] {
  const bare = text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const { data, errors } = Papa.parse<string[]>(bare, { delimiter: '\t', newline: '\n' });
  const block = (errors.length > 0 ? bare.split('\n').map((line) => line.split('\t')) : data).map((cells) =>
    cells.map((cell) => cell.replace(/\s+/g, ' ').trim()),
  );
  const names = columns.map((name) => name.toLowerCase());
  return block.length > 1 && block[0]?.every((cell) => names.includes(cell.toLowerCase()))
    ? block.slice(1)
    : block;
}

/** The rows that hold every word, by their index. */
export function search(rows: Rows, query: string): number[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return range(rows.length).filter((index) => {
    const text = rows[index]?.join('\n').toLowerCase() ?? '';
    return words.every((word) => text.includes(word));
  });
}
