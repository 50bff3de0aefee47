import { formatNumber } from '../kit/money';
import { LIMITS } from '../limits';
import { countLines, type Decoded, type Encoding, encodingProblems, guessProblems } from './encodings';
import { joined, type Line, linesOf } from './lines';
import { type Problem, UnreadableFile } from './problems';
import type { Draft } from './questions/draft';
import type { Worksheet } from './table';

/** A file's content, in one shape whatever format it was saved in. */
export interface Content {
  lines?: Line[];
  /** A workbook's sheets, or a document's tables. */
  sheets?: Worksheet[];
  /** The questions, where the format itself labels each part of a question. */
  drafts?: Draft[];
  problems: Problem[];
  /** The names of the pictures and clips that are inside the file. */
  media?: string[];
}

export type Markup = 'markdown' | 'html' | 'moodle';

/** Conversions that need large libraries, which are loaded on first use. Each method can throw UnreadableFile. */
export interface Converter {
  decode(path: string, encoding?: Encoding, mostBytes?: number): Decoded;
  /** Reads a workbook, a Word document or a SIGame pack. */
  unzip(path: string): Content;
  unmark(text: string, markup: Markup): Content;
}

const startsWith = (bytes: Uint8Array, start: readonly number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, [0x50, 0x4b, 0x03, 0x04]);
const isOldOffice = (bytes: Uint8Array): boolean => startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]);

function markupOf(lines: readonly Line[], path: string): Markup | undefined {
  const start = joined(lines.slice(0, 100)).slice(0, 10_000);
  if (/^\s*</.test(start) && /<quiz[\s>]/.test(start)) return 'moodle';
  if (/^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b/i.test(start) || /\.html?$/i.test(path)) return 'html';
  // Text copied from a chat program is Markdown, whatever the file's extension.
  const hasBold = /^(\d+\. |> |answer: )?\*\*\S.*\*\*/im.test(start) && !/\.[ct]sv$/i.test(path);
  return hasBold || /\.(md|markdown)$/i.test(path) ? 'markdown' : undefined;
}

export function contentOfText({ text, guess }: Decoded): Content & { lines: Line[] } {
  if (countLines(text) > LIMITS.fileLines)
    throw new UnreadableFile(`The file has more than the limit of ${formatNumber(LIMITS.fileLines)} lines.`);
  const lines = linesOf(text);
  if (!lines) throw new UnreadableFile('This is not a text file.');
  return { lines, problems: [...guessProblems(lines, guess), ...encodingProblems(lines)] };
}

/** `start` is the file's first few bytes. `mostBytes` limits how much of a text file is read. */
export function contentOf(
  path: string,
  start: Uint8Array,
  converter: Converter,
  encoding?: Encoding,
  mostBytes?: number,
): Content {
  if (isZip(start)) return converter.unzip(path);
  if (isOldOffice(start))
    throw new UnreadableFile(
      'This is an old or password-protected Office file. Save it as XLSX or CSV, or from Word as DOCX.',
    );
  const text = contentOfText(converter.decode(path, encoding, mostBytes));
  const markup = markupOf(text.lines, path);
  if (!markup) return text;
  // A truncated XML file can't be parsed, and the caller only needs to know which format it is.
  if (markup === 'moodle' && mostBytes) return { drafts: [], problems: [] };
  const content = converter.unmark(joined(text.lines), markup);
  return { ...content, problems: [...text.problems, ...content.problems] };
}
