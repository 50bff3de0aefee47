import Papa from 'papaparse';
import type { Line } from './decode';

export interface Row {
  line: number;
  /** Trimmed, with no empty cells at the end. */
  cells: string[];
  /** The same cells before trimming, for putting back together a text that held the separator. */
  rawCells: string[];
  separator: string;
}

const SEPARATORS = ['\t', ';', ','];

/** The separator found on most lines. Commas lose a tie, as amounts hold them too. */
function guessSeparator(lines: readonly Line[]): string {
  const bare = lines.map(({ text }) => text.trim().replace(/"[^"]*"/g, ''));
  const counts = SEPARATORS.map((separator) => bare.filter((text) => text.includes(separator)).length);
  const most = Math.max(...counts);
  return (most > 0 && SEPARATORS[counts.indexOf(most)]) || ',';
}

/** The parser takes no spaces round a quoted cell. This goes cell by cell, so that it never reaches inside one. */
export function withTightQuotes(text: string, separator: string): string {
  const mark = separator.replace(/\W/, '\\$&');
  const cell = new RegExp(`(?: *("[^"]*(?:""[^"]*)*") *|([^${mark}]*))(${mark}|$)`, 'g');
  return text.replace(cell, '$1$2$3');
}

function split(text: string, separator: string): string[] {
  if (!text.includes('"')) return text.split(separator);
  const { data, errors } = Papa.parse<string[]>(withTightQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
  });
  // A lone quote, as in 32" TV, is just a character.
  return errors.length > 0 ? text.split(separator) : (data[0] ?? []);
}

export function rowOf(line: number, all: readonly string[], separator: string): Row {
  const rawCells = all.slice(0, all.findLastIndex((cell) => cell.trim() !== '') + 1);
  return { line, cells: rawCells.map((cell) => cell.trim()), rawCells, separator };
}

/** Splits each line into cells, for formats where a line is always one record. */
export function readRows(lines: readonly Line[], separator = guessSeparator(lines)): Row[] {
  // Excel can put its separator on a line of its own.
  const usable = lines.filter(
    ({ number, text }) => number > 1 || lines.length === 1 || !/^sep=.$/i.test(text),
  );
  return usable.map(({ number, text }) => rowOf(number, split(text, separator), separator));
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
