import { sortBy } from 'es-toolkit';
import { formatMegabytes, LIMITS } from '../limits';
import { type Content, contentOf, contentOfText, type Converter, isZip } from './content';
import type { Encoding } from './encodings';
import type { Line } from './lines';
import { error, hasErrors, listed, type Problem, type Reading, UnreadableFile, warning } from './problems';
import type { MappedTable, Mapping } from './questions/columns';
import type { Editing, Sheet } from './sheet';

/** Cells that an item was read without. The editor shows them as they were written. */
export interface Unread {
  /** Its index. */
  item: number;
  cells: Record<string, string | undefined>;
  message: string;
}

export const MOST_PROPOSED = 4;

/** One way to read a file that doesn't say what its parts are. */
export interface Proposal<Item> {
  title: string;
  mapping: Mapping;
  /** Its first few items, read that way. */
  first: Item[];
}

export interface FormatReading<Item> extends Reading<Item> {
  /** The likeliest first. A file that has these doesn't load until the host has chosen. */
  proposals?: Proposal<Item>[];
  /** For a table whose columns the host can map by hand. */
  table?: MappedTable;
  /** The line of each item, where the format knows it. */
  lines?: number[];
  /** The file says in which order each question's choices stand. */
  ordered?: boolean;
  unread?: Unread[];
  /** Under a header: the names of the columns that the editor has no place for. */
  otherColumns?: string[];
}

/** Where a file lies, for an item that names another file. */
export interface Surroundings {
  path: string;
  library: Disk;
  /** The names of the pictures and clips that are inside it. */
  inside: ReadonlySet<string>;
  complain: (message: string) => void;
}

interface Format<Item> {
  kind: string;
  /** Where it is not the limit of an ordinary data file. */
  mostBytes?: number;
  sheet: Sheet<Item>;
  /** For a kind that the editor lists. */
  editing?: Editing;
  /** It knows its files by their keywords, so it is tried before those that go by shape. */
  byKeyword?: boolean;
  /** Gives an item the place of the file that it names. */
  locate?(item: Item, surroundings: Surroundings): Item;
}

export interface TextFormat<Item = unknown> extends Format<Item> {
  /** Many other files look like it too, so it is tried after every other format. */
  isLastResort?: boolean;
  /** `name` is the file's, which only ever settles a tie. */
  looksLike(lines: readonly Line[], name?: string): boolean;
  read(lines: readonly Line[], options?: LoadOptions): FormatReading<Item>;
}

/** For a file that is not lines of text: a workbook, a document's tables, or another program's export. */
export interface StructuredFormat<Item = unknown> extends Format<Item> {
  suits(content: Content): boolean;
  readContent(content: Content, options: LoadOptions): FormatReading<Item>;
}

export type FileFormat<Item = unknown> = TextFormat<Item> | StructuredFormat<Item>;

/** The disk, as a game sees it. */
export interface FileSource extends Converter {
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
  /** How a text file was saved, where the host has said. */
  encoding?: Encoding;
  /** The host has just named the players, so a file of defaults must not. */
  keepsNames?: boolean;
}

export interface FileReport {
  path: string;
  name: string;
  kind: string | null;
  count: number;
  /** As its reading says. */
  ordered?: true;
  problems: Problem[];
}

export interface FileReading extends FormatReading<unknown> {
  kind: string | null;
  /** Every problem that cost an item, however many there are. */
  leftOut?: Problem[];
  /** For the editor: the other items, where an error in a row keeps the file from loading. */
  goodItems?: unknown[];
}

export type Disk = Omit<FileSource, 'shipped'>;

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function kindsOf(formats: readonly FileFormat[]): string[] {
  return [...new Set(formats.map(({ kind }) => kind))];
}

const MARK_BYTES = 4;
const SNIFFED_BYTES = 32 * 1024;

function whyUnknown(lines: readonly Line[], allowed: readonly FileFormat[]): string {
  const kinds = kindsOf(allowed);
  const asks = lines.slice(0, 50).filter(({ text }) => text.includes('?')).length;
  return asks > 0 && kinds.includes('questions')
    ? 'This looks most like questions, but their answers were not found. Put each answer beside its question, or on the line below it.'
    : `This is none of the kinds of file that can be read: ${kinds.join(', ')}.`;
}

/** The first format that it looks like. Asked for a kind, and like none of its formats, a text gets the last for text. */
function recognise(
  content: Content,
  formats: readonly FileFormat[],
  options: LoadOptions,
  name?: string,
): { format: FileFormat; read: () => FormatReading<unknown> } {
  const { as } = options;
  const allowed = formats.filter(({ kind }) => as === undefined || kind === as);
  const structured = allowed.filter((each) => 'suits' in each);
  const { lines } = content;
  const suited = structured.find((each) => each.suits(content)) ?? (lines ? undefined : structured.at(-1));
  if (suited) return { format: suited, read: () => suited.readContent(content, options) };

  if (!lines) throw new UnreadableFile('This is not a text file. Save it as CSV or as plain text.');
  if (as === undefined && lines.every(({ text }) => text.trim() === ''))
    throw new UnreadableFile('The file is empty.');
  const ofText = allowed.filter((each) => 'looksLike' in each);
  const format =
    sortBy(ofText, [({ isLastResort }) => Number(isLastResort === true)]).find((each) =>
      each.looksLike(lines, name),
    ) ?? (as === undefined ? undefined : ofText.at(-1));
  if (!format) throw new UnreadableFile(whyUnknown(lines, allowed));
  return { format, read: () => format.read(lines, options) };
}

function orUnread(kind: () => string | undefined, read: () => FileReading): FileReading {
  try {
    return read();
  } catch (failure) {
    if (failure instanceof UnreadableFile)
      return { kind: kind() ?? null, items: [], problems: [error(1, failure.message)] };
    throw failure;
  }
}

function checkSize(size: number, format: FileFormat | undefined): void {
  const limit = format?.mostBytes ?? LIMITS.dataFileBytes;
  const forBanks =
    limit < LIMITS.bankBytes
      ? ` A question bank or a word list may have ${formatMegabytes(LIMITS.bankBytes)}.`
      : '';
  if (size > limit)
    throw new UnreadableFile(`The file is larger than the limit of ${formatMegabytes(limit)}.${forBanks}`);
}

function readContent(
  get: () => { content: Content; size: number },
  formats: readonly FileFormat[],
  options: LoadOptions,
  from?: { path: string; library: Disk },
): FileReading {
  let kind = options.as;
  return orUnread(
    () => kind,
    () => {
      const { content, size } = get();
      const { format, read } = recognise(content, formats, options, from && fileName(from.path));
      kind = format.kind;
      checkSize(size, format);
      const reading = read();
      const problems = [...content.problems, ...reading.problems];
      const inside = new Set(content.media);
      const items = (hasErrors(problems) ? [] : reading.items).map((item, index) => {
        const complain = (message: string): void =>
          void problems.push(warning(reading.lines?.[index] ?? 1, message));
        return from && format.locate ? format.locate(item, { ...from, inside, complain }) : item;
      });
      const leftOut = problems.filter((each) => each.leftOut);
      return {
        ...reading,
        kind,
        items,
        problems: listed(problems),
        ...(leftOut.length > 0 && { leftOut }),
        ...(hasErrors(leftOut) && { goodItems: reading.items }),
      };
    },
  );
}

/** For what an editor has written, or has had pasted into it. */
export function readText(
  text: string,
  formats: readonly FileFormat[],
  options: LoadOptions = {},
): FileReading {
  const size = new TextEncoder().encode(text).length;
  return readContent(() => ({ content: contentOfText({ text }), size }), formats, options);
}

/** What a file's start looks like, if anything. */
export function sniff(
  path: string,
  disk: Disk,
  formats: readonly FileFormat[],
  as?: string,
): FileFormat | undefined {
  try {
    const content = contentOf(path, disk.read(path, MARK_BYTES), disk, undefined, SNIFFED_BYTES);
    return recognise(content, formats, { as }, fileName(path)).format;
  } catch (failure) {
    if (failure instanceof UnreadableFile) return undefined;
    throw failure;
  }
}

export function readFile(
  path: string,
  disk: Disk,
  formats: readonly FileFormat[],
  options: LoadOptions = {},
): FileReading {
  const get = (): { content: Content; size: number } => {
    const [whole, start] = [disk.sizeOf(path), disk.read(path, MARK_BYTES)];
    // A zip file is held to its limits as it is unpacked.
    const size = isZip(start) ? 0 : whole;
    // The limit depends on the kind, so the start of a large file is looked at before the rest is read.
    if (size > LIMITS.dataFileBytes) checkSize(size, sniff(path, disk, formats, options.as));
    return { content: contentOf(path, start, disk, options.encoding), size };
  };
  return readContent(get, formats, options, { path, library: disk });
}

export function reportOn(path: string, { kind, items, problems, ordered }: FileReading): FileReport {
  return {
    path,
    name: fileName(path),
    kind,
    count: items.length,
    ...(ordered && { ordered }),
    problems: problems.toSorted((a, b) => a.severity.localeCompare(b.severity)),
  };
}

/** The other of a pair of files whose names end in 1 and 2. */
export function partnerOf(path: string, library: FileSource): { path: string; isFirst: boolean } | undefined {
  const [, stem, digit, extension = ''] = /^(.*)([12])(\.[^.]*)?$/.exec(fileName(path)) ?? [];
  const found = digit && library.beside(path, `${stem}${digit === '1' ? 2 : 1}${extension}`);
  return found ? { path: found, isFirst: digit === '2' } : undefined;
}

/** Question Time's two files of questions, also as the editor saves them. Other numbered banks are no pair. */
export function isRoundOfPair(path: string): boolean {
  return /^(my )?round[12]\./i.test(fileName(path));
}
