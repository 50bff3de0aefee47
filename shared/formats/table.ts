import { formatNumber } from '../kit/money';
import { LIMITS } from '../limits';
import type { Line } from './decode';
import { type Problem, UnreadableFile, warning } from './problems';
import { guessSeparator, parseCsv, parseRow, SEPARATORS } from './rows';

export interface TableRow {
  /** Where the row begins. A quoted cell can run over several lines. */
  line: number;
  /** Trimmed, with no empty cells at the end. */
  cells: string[];
  /** In a workbook: the columns whose cells hold an error, such as #REF!. */
  errors?: number[];
  /** Where a cell runs over several lines: the cells with their line breaks. */
  asTyped?: readonly string[];
}

const SAMPLE_LINES = 50;
/** A quote that is still open after this many lines was a stray one. */
const LONGEST_ROW = 20;

export function checkRowCount(count: number): void {
  if (count > LIMITS.tableRows)
    throw new UnreadableFile(
      `The table has more than the limit of ${formatNumber(LIMITS.tableRows)} rows. Split it into several files.`,
    );
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function tableRow(line: number, all: readonly string[]): TableRow {
  const cells = all.map(tidy);
  const row = { line, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  return all.some((cell) => cell.includes('\n')) ? { ...row, asTyped: all } : row;
}

export function linesInCell({ asTyped }: TableRow, column: number): string[] {
  return (asTyped?.[column] ?? '').split('\n').map(tidy).filter(Boolean);
}

/** All in one pass, which is far quicker. Undefined if any quote is doubtful. */
function readWellFormed(lines: readonly Line[], separator: string): TableRow[] | undefined {
  const data = parseCsv(lines.map(({ text }) => text).join('\n'), separator);
  if (typeof data === 'string') return undefined;
  const rows: TableRow[] = [];
  let line = lines[0]?.number ?? 1;
  for (const cells of data) {
    const spanned = cells.join('').split('\n').length;
    if (spanned > LONGEST_ROW || cells.some((cell) => /^ +"/.test(cell))) return undefined;
    rows.push(tableRow(line, cells));
    line += spanned;
  }
  return rows.filter(({ cells }) => cells.length > 0);
}

/** Reads CSV or TSV as spreadsheets write it and as people type it. Empty rows are left out. */
export function readTable(lines: readonly Line[], problems: Problem[]): TableRow[] {
  const sample = lines.slice(0, SAMPLE_LINES).map(({ text }) => text);
  const stated = /^sep=(.)$/i.exec(sample[0] ?? '')?.[1];
  const separator = stated ?? guessSeparator(sample, [...SEPARATORS, '|']);
  const body = stated ? lines.slice(1) : lines;
  return readWellFormed(body, separator) ?? readRowByRow(body, separator, problems);
}

function readRowByRow(lines: readonly Line[], separator: string, problems: Problem[]): TableRow[] {
  const rows: TableRow[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { number, text } = lines[index] as Line;
    let cells = parseRow(text, separator);
    let joined = text;
    let last = index;
    while (cells === 'open' && last + 1 < lines.length && last - index < LONGEST_ROW) {
      joined += `\n${lines[++last]?.text}`;
      cells = parseRow(joined, separator);
    }
    if (typeof cells !== 'string') index = last;
    else if (parseRow(text, separator) === 'open')
      problems.push(warning(number, 'A quote is never closed, so it is read as part of the text.'));
    const row = tableRow(number, typeof cells === 'string' ? text.split(separator) : cells);
    if (row.cells.length > 0) rows.push(row);
  }
  return rows;
}
