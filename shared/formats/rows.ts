import Papa from 'papaparse';
import { at } from '../lists';
import { joined, type Line } from './lines';
import { type Problem, warning } from './problems';

export interface Row {
  line: number;
  /** Trimmed, with no empty cells at the end. */
  cells: string[];
  /** The cells before trimming, which are used to rejoin a text that contained the separator. */
  rawCells: string[];
  separator: string;
}

/** Earlier separators win a tie. The comma is last, because amounts and sentences contain commas too. */
export const SEPARATORS = ['\t', ';', ','];

/** The separator found on most lines. */
function guessSeparator(texts: readonly string[], separators: readonly string[]): string {
  const bare = texts.map((text) => text.replace(/"[^"]*"/g, ''));
  const counts = separators.map((separator) => bare.filter((text) => text.includes(separator)).length);
  const most = Math.max(...counts);
  return (most > 0 && separators[counts.indexOf(most)]) || ',';
}

type QuoteFault = 'open' | 'stray';

/** The cells of each row, or why the quotes make no sense. */
export function parseCsv(text: string, separator: string, quoteChar = '"'): string[][] | QuoteFault {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', quoteChar });
  if (errors.length === 0) return data;
  return errors.some(({ code }) => code === 'InvalidQuotes') ? 'stray' : 'open';
}

/** Parses one row, allowing for the spaces that people type round quoted cells. */
function parseRow(text: string, separator: string): string[] | QuoteFault {
  if (!text.includes('"')) return text.split(separator);
  // The parser allows no spaces round a quoted cell. Matching cell by cell keeps the spaces inside one.
  const mark = separator.replace(/\W/, '\\$&');
  const cell = new RegExp(`(?: *("[^"]*(?:""[^"]*)*") *|([^${mark}]*))(${mark}|$)`, 'g');
  const rows = parseCsv(text.replace(cell, '$1$2$3'), separator);
  return typeof rows === 'string' ? rows : (rows[0] ?? []);
}

export function rowOf(line: number, all: readonly string[], separator: string): Row {
  const rawCells = all.slice(0, all.findLastIndex((cell) => cell.trim() !== '') + 1);
  return { line, cells: rawCells.map((cell) => cell.trim()), rawCells, separator };
}

/** A quote that is still open after this many lines was a stray one. */
const LONGEST_ROW = 20;
const SAMPLE_LINES = 50;

/** Parses the whole file in one pass, which is far quicker. Returns undefined if any quote is doubtful. */
function readWellFormed(lines: readonly Line[], separator: string): Row[] | undefined {
  const data = parseCsv(joined(lines), separator);
  if (typeof data === 'string' || data.length === 0) return undefined;
  const rows: Row[] = [];
  let index = 0;
  for (const cells of data) {
    const spanned = cells.join('').split('\n').length;
    if (spanned > LONGEST_ROW || cells.some((cell) => /^ +"/.test(cell))) return undefined;
    rows.push(rowOf(at(lines, index).number, cells, separator));
    index += spanned;
  }
  return rows;
}

function readRowByRow(lines: readonly Line[], separator: string, problems: Problem[]): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { number, text } = at(lines, index);
    let cells = parseRow(text, separator);
    let last = index;
    while (cells === 'open' && last + 1 < lines.length && last - index < LONGEST_ROW)
      cells = parseRow(joined(lines.slice(index, ++last + 1)), separator);
    if (typeof cells !== 'string') index = last;
    else if (parseRow(text, separator) === 'open')
      problems.push(warning(number, 'A quote is never closed, so it is read as part of the text.'));
    // A lone quote, as in 32" TV, is just a character.
    rows.push(rowOf(number, typeof cells === 'string' ? text.split(separator) : cells, separator));
  }
  return rows;
}

/** Reads CSV or TSV as spreadsheets write it and as people type it. An empty line is a row with no cells. */
export function readRows(lines: readonly Line[], problems: Problem[] = [], separators = SEPARATORS): Row[] {
  const sample = lines.slice(0, SAMPLE_LINES).map(({ text }) => text.trim());
  // Excel can put its separator on a line of its own.
  const stated = lines.length > 1 ? /^sep=(.)$/i.exec(lines[0]?.text ?? '')?.[1] : undefined;
  const separator = stated ?? guessSeparator(sample, separators);
  const body = stated ? lines.slice(1) : lines;
  return readWellFormed(body, separator) ?? readRowByRow(body, separator, problems);
}

/** A line of a one-column file, without the quotes and empty cells that a spreadsheet adds. */
export function soleCell(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const bare = text.slice(0, end).trim();
  return /^"(.*)"$/.exec(bare)?.[1]?.replaceAll('""', '"').trim() ?? bare;
}

export function writeRow(cells: readonly (string | number)[], quotes: boolean[] = []): string {
  return Papa.unparse([cells], { quotes });
}
