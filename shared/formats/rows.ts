import { range } from 'es-toolkit';
import Papa from 'papaparse';
import { at } from '../lists';
import type { Line } from './decode';

export interface Row {
  line: number;
  /** Trimmed, with no empty cells at the end. */
  cells: string[];
  /** The same cells before trimming, for putting back together a text that held the separator. */
  rawCells: string[];
  separator: string;
}

/** In the order in which they win a tie. Commas come late, as amounts and sentences hold them too. */
export const SEPARATORS = ['\t', ';', ','];

/** The separator found on most lines. */
export function guessSeparator(texts: readonly string[], separators = SEPARATORS): string {
  const bare = texts.map((text) => text.replace(/"[^"]*"/g, ''));
  const counts = separators.map((separator) => bare.filter((text) => text.includes(separator)).length);
  const most = Math.max(...counts);
  return (most > 0 && separators[counts.indexOf(most)]) || ',';
}

type QuoteFault = 'open' | 'stray';

/** The cells of each row, or why the quotes make no sense. */
export function parseCsv(text: string, separator: string): string[][] | QuoteFault {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
  if (errors.length === 0) return data;
  return errors.some(({ code }) => code === 'InvalidQuotes') ? 'stray' : 'open';
}

/** The same for one row, as people type it. */
export function parseRow(text: string, separator: string): string[] | QuoteFault {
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

const MOST_LINES_IN_CELL = 5;

/** Puts together the lines of a quoted cell that a spreadsheet has broken, with `mark` for each break. */
export function withCellsJoined(lines: readonly Line[], mark: string): Line[] {
  const separator = guessSeparator(lines.map(({ text }) => text.trim()));
  const joined: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { number, text } = at(lines, index);
    const upTo = (more: number): string =>
      lines
        .slice(index, index + more + 1)
        .map((line) => line.text)
        .join(mark);
    const more =
      parseRow(text, separator) === 'open'
        ? (range(1, MOST_LINES_IN_CELL).find(
            (count) => typeof parseRow(upTo(count), separator) !== 'string',
          ) ?? 0)
        : 0;
    joined.push({ number, text: upTo(more) });
    index += more;
  }
  return joined;
}

/** Splits each line into cells, for formats where a line is always one record. */
export function readRows(
  lines: readonly Line[],
  separator = guessSeparator(lines.map(({ text }) => text.trim())),
): Row[] {
  // Excel can put its separator on a line of its own.
  const usable = lines.filter(
    ({ number, text }) => number > 1 || lines.length === 1 || !/^sep=.$/i.test(text),
  );
  return usable.map(({ number, text }) => {
    const cells = parseRow(text, separator);
    // A lone quote, as in 32" TV, is just a character.
    return rowOf(number, typeof cells === 'string' ? text.split(separator) : cells, separator);
  });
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
