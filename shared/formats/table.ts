import { formatNumber, plural } from '../kit/money';
import { LIMITS } from '../limits';
import type { Line } from './lines';
import { type Problem, quote, UnreadableFile, warning } from './problems';
import { parseCsv, readRows, type Row, SEPARATORS } from './rows';

export interface TableRow {
  /** Where the row begins. A quoted cell can run over several lines. */
  line: number;
  /** Trimmed, with no empty cells at the end. */
  cells: string[];
  /** In a workbook: the columns whose cells hold an error, such as #REF!. */
  errors?: number[];
  /** The cells with their line breaks kept. Present only if a cell runs over several lines. */
  asTyped?: readonly string[];
}

export interface Worksheet {
  name: string;
  /** The visible rows. */
  rows: TableRow[];
  /** The line numbers of hidden rows that aren't empty. */
  hiddenRows: number[];
  isHidden: boolean;
}

export const MOST_COLUMNS = 100;

export function checkRowCount(count: number): void {
  if (count > LIMITS.tableRows)
    throw new UnreadableFile(
      `The table has more than the limit of ${formatNumber(LIMITS.tableRows)} rows. Split it into several files.`,
    );
}

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function tableRow(line: number, all: readonly string[]): TableRow {
  const cells = all.map(tidy);
  const row = { line, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  return all.some((cell) => cell.includes('\n')) ? { ...row, asTyped: all } : row;
}

export function linesInCell({ asTyped }: TableRow, column: number): string[] {
  return (asTyped?.[column] ?? '').split('\n').map(tidy).filter(Boolean);
}

/** Returns a cell's text with its line breaks and indents, which a verse or a piece of code needs. */
export function typedInCell({ asTyped, cells }: TableRow, column: number): string {
  const typed = asTyped?.[column] ?? '';
  return typed.includes('\n') ? withLinesTidied(typed) : (cells[column] ?? '');
}

export function withLinesTidied(text: string): string {
  return text
    .trim()
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => (/^[ \t]*/.exec(line)?.[0] ?? '').replaceAll('\t', '  ') + tidy(line))
    .join('\n');
}

/** Parses a row again with single quotes if it has too many cells. Web pages and databases quote text that way. */
function cellsOf({ rawCells, separator }: Row, width: number): string[] {
  if (rawCells.length <= width || !rawCells.some((cell) => cell.startsWith("'"))) return rawCells;
  const [cells] = parseCsv(rawCells.join(separator), separator, "'");
  return Array.isArray(cells) && cells.length <= width ? cells : rawCells;
}

/** The rows that hold something, with their cells tidied. */
export function readTable(lines: readonly Line[], problems: Problem[]): TableRow[] {
  const rows = readRows(lines, problems, [...SEPARATORS, '|']).filter(({ cells }) => cells.length > 0);
  const width = rows.find(({ cells }) => cells.length > 1)?.cells.length ?? 0;
  return rows.map((row) => tableRow(row.line, cellsOf(row, width)));
}

export function hiddenIn({ name, isHidden, hiddenRows }: Worksheet): Problem[] {
  if (isHidden) return [warning(1, `The sheet ${quote(name)} is hidden, and is not used.`)];
  const [first] = hiddenRows;
  return first === undefined
    ? []
    : [
        warning(
          first,
          `${plural(hiddenRows.length, 'hidden row')} of the sheet ${quote(name)} ${hiddenRows.length > 1 ? 'are' : 'is'} not used.`,
        ),
      ];
}
