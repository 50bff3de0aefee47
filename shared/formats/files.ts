import { formatMegabytes, LIMITS } from '../limits';
import type { Mapping } from './questions/columns';
import { decodeLines, type Line } from './decode';
import { error, hasErrors, type Problem, type Reading } from './problems';

export interface FileFormat<Item = unknown> {
  kind: string;
  /** Where it is not the limit of an ordinary data file. */
  mostBytes?: number;
  looksLike(lines: readonly Line[]): boolean;
  read(lines: readonly Line[], options?: LoadOptions): Reading<Item>;
}

/** A file that can't be had at all. The message names the cause. */
export class UnreadableFile extends Error {}

/** The disk, as a game sees it. */
export interface Library {
  /** The path of a file that comes with the program. */
  shipped(name: string): string;
  /** Finds a path given relative to another file, in any letter case. */
  beside(path: string, relative: string): string | undefined;
  /** This and `read` throw UnreadableFile. */
  sizeOf(path: string): number;
  /** The whole file, or only its start. */
  read(path: string, mostBytes?: number): Uint8Array;
}

export interface LoadOptions {
  /** Read it as this kind, whatever it looks like. */
  as?: string;
  /** The round that a file holding one round is meant for. */
  round?: number;
  /** What the columns of a table of questions hold. */
  mapping?: Mapping;
}

export interface FileReport {
  name: string;
  kind: string | null;
  count: number;
  problems: Problem[];
}

export interface ListedFile {
  path: string;
  name: string;
  kind: string;
  count: number;
  shipped: boolean;
}

export interface FileReading extends Reading<unknown> {
  kind: string | null;
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

function unread(kind: string | undefined, message: string): FileReading {
  return { kind: kind ?? null, items: [], problems: [error(1, message)] };
}

/** Asked for a kind that has several formats, and like none of them, a file gets the last. */
function formatOf(
  lines: readonly Line[],
  formats: readonly FileFormat[],
  as?: string,
): FileFormat | undefined {
  const allowed = formats.filter(({ kind }) => as === undefined || kind === as);
  return allowed.find((each) => each.looksLike(lines)) ?? (as === undefined ? undefined : allowed.at(-1));
}

const SNIFFED_BYTES = 32 * 1024;

/** The limit depends on the kind, so the start of a large file is looked at before the rest is read. */
function checkSize(
  path: string,
  library: Pick<Library, 'read' | 'sizeOf'>,
  formats: readonly FileFormat[],
  as?: string,
): void {
  const size = library.sizeOf(path);
  if (size <= LIMITS.dataFileBytes) return;
  const start = decodeLines(library.read(path, SNIFFED_BYTES));
  const limit = (start && formatOf(start, formats, as)?.mostBytes) ?? LIMITS.dataFileBytes;
  const forBanks =
    limit < LIMITS.bankBytes
      ? ` A question bank or a word list may have ${formatMegabytes(LIMITS.bankBytes)}.`
      : '';
  if (size > limit)
    throw new UnreadableFile(`The file is larger than the limit of ${formatMegabytes(limit)}.${forBanks}`);
}

/** Reads bytes as the first of the formats that they look like, or as the kind asked for. */
export function readBytes(
  bytes: Uint8Array,
  formats: readonly FileFormat[],
  options: LoadOptions = {},
): FileReading {
  const { as } = options;
  const lines = decodeLines(bytes);
  if (!lines) return unread(as, 'This is not a text file.');
  if (as === undefined && lines.every(({ text }) => text.trim() === ''))
    return unread(as, 'The file is empty.');

  const format = formatOf(lines, formats, as);
  if (!format) {
    const kinds = [...new Set(formats.map(({ kind }) => kind))].join(', ');
    return unread(undefined, `This is none of the kinds of file that can be read: ${kinds}.`);
  }
  const { items, problems } = format.read(lines, options);
  return {
    kind: format.kind,
    items: hasErrors(problems) ? [] : items,
    problems: problems.toSorted((a, b) => a.line - b.line),
  };
}

export function readFile(
  path: string,
  library: Pick<Library, 'read' | 'sizeOf'>,
  formats: readonly FileFormat[],
  options: LoadOptions = {},
): FileReading {
  try {
    checkSize(path, library, formats, options.as);
    return readBytes(library.read(path), formats, options);
  } catch (failure) {
    if (failure instanceof UnreadableFile) return unread(options.as, failure.message);
    throw failure;
  }
}

const MOST_PROBLEMS_SHOWN = 50;

export function reportOn(path: string, { kind, items, problems }: FileReading): FileReport {
  // Errors lead, so that the cut never hides why a file didn't load.
  const worstFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return {
    name: fileName(path),
    kind,
    count: items.length,
    problems: worstFirst.slice(0, MOST_PROBLEMS_SHOWN),
  };
}
