import { decodeLines, type Line } from './decode';
import { error, hasErrors, type Problem, type Reading } from './problems';

export interface FileFormat<Item = unknown> {
  kind: string;
  looksLike(lines: readonly Line[]): boolean;
  read(lines: readonly Line[]): Reading<Item>;
}

/** A file that can't be had at all. The message names the cause. */
export class UnreadableFile extends Error {}

/** The disk, as a game sees it. */
export interface Library {
  /** The path of a file that comes with the program. */
  shipped(name: string): string;
  /** Finds a path given relative to another file, in any letter case. */
  beside(path: string, relative: string): string | undefined;
  /** Throws UnreadableFile, also for a file past its size limit. */
  read(path: string): Uint8Array;
}

export interface LoadOptions {
  /** Read it as this kind, whatever it looks like. */
  as?: string;
  /** The round that a file holding one round is meant for. */
  round?: number;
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

/** Reads bytes as the first of the formats that they look like, or as the kind asked for. */
export function readBytes(bytes: Uint8Array, formats: readonly FileFormat[], as?: string): FileReading {
  const lines = decodeLines(bytes);
  if (!lines) return unread(as, 'This is not a text file.');
  if (as === undefined && lines.every(({ text }) => text.trim() === ''))
    return unread(as, 'The file is empty.');

  const format = formats.find((each) => (as === undefined ? each.looksLike(lines) : each.kind === as));
  if (!format) {
    const kinds = [...new Set(formats.map(({ kind }) => kind))].join(', ');
    return unread(undefined, `This is none of the kinds of file that can be read: ${kinds}.`);
  }
  const { items, problems } = format.read(lines);
  return {
    kind: format.kind,
    items: hasErrors(problems) ? [] : items,
    problems: problems.toSorted((a, b) => a.line - b.line),
  };
}

export function readFile(
  path: string,
  library: Pick<Library, 'read'>,
  formats: readonly FileFormat[],
  as?: string,
): FileReading {
  try {
    return readBytes(library.read(path), formats, as);
  } catch (failure) {
    if (failure instanceof UnreadableFile) return unread(as, failure.message);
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
