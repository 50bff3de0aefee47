import Papa from 'papaparse';
import { formatNumber } from '../kit/money';
import { LIMITS } from '../limits';
import type { Line } from './decode';
import { type Problem, UnreadableFile, warning } from './problems';
import { withTightQuotes } from './rows';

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

const SEPARATORS = ['\t', ';', ',', '|'];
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

/** The separator found on most lines. Commas lose a tie, as sentences hold them too. */
function guessSeparator(lines: readonly Line[]): string {
  const stated = /^sep=(.)$/i.exec(lines[0]?.text ?? '')?.[1];
  const bare = lines.slice(0, SAMPLE_LINES).map(({ text }) => text.replace(/"[^"]*"/g, ''));
  const counts = SEPARATORS.map((separator) => bare.filter((text) => text.includes(separator)).length);
  const most = Math.max(...counts);
  return stated ?? ((most > 0 && SEPARATORS[counts.indexOf(most)]) || ',');
}

/** One row's cells, or why its quotes make no sense. */
function parse(text: string, separator: string): string[] | 'open' | 'stray' {
  if (!text.includes('"')) return text.split(separator);
  const { data, errors } = Papa.parse<string[]>(withTightQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
  });
  if (errors.some(({ code }) => code === 'InvalidQuotes')) return 'stray';
  return errors.length > 0 ? 'open' : (data[0] ?? []);
}

/** All in one pass, which is far quicker. Undefined if any quote is doubtful. */
function readWellFormed(lines: readonly Line[], separator: string): TableRow[] | undefined {
  const { data, errors } = Papa.parse<string[]>(lines.map(({ text }) => text).join('\n'), {
    delimiter: separator,
    newline: '\n',
  });
  if (errors.length > 0) return undefined;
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
  const separator = guessSeparator(lines);
  const body = /^sep=.$/i.test(lines[0]?.text ?? '') ? lines.slice(1) : lines;
  return readWellFormed(body, separator) ?? readRowByRow(body, separator, problems);
}

function readRowByRow(lines: readonly Line[], separator: string, problems: Problem[]): TableRow[] {
  const rows: TableRow[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { number, text } = lines[index] as Line;
    let cells = parse(text, separator);
    let joined = text;
    let last = index;
    while (cells === 'open' && last + 1 < lines.length && last - index < LONGEST_ROW) {
      joined += `\n${lines[++last]?.text}`;
      cells = parse(joined, separator);
    }
    if (typeof cells !== 'string') index = last;
    else if (parse(text, separator) === 'open')
      problems.push(warning(number, 'A quote is never closed, so it is read as part of the text.'));
    const row = tableRow(number, typeof cells === 'string' ? text.split(separator) : cells);
    if (row.cells.length > 0) rows.push(row);
  }
  return rows;
}
