import { sortBy } from 'es-toolkit';
import { formatMegabytes, LIMITS } from '../limits';
import { type Content, contentOf, contentOfText, type Converter, isZip } from './content';
import type { Encoding } from './encodings';
import type { Line } from './lines';
import { error, hasErrors, listed, type Problem, type Reading, UnreadableFile, warning } from './problems';
import type { MappedTable, Mapping } from './questions/columns';
import type { Editing, Sheet } from './sheet';

/** Cells that could not be understood, so the item loaded without them. The editor shows them as written. */
export interface Unread {
  /** The item's index. */
  item: number;
  cells: Record<string, string | undefined>;
  message: string;
}

export const MOST_PROPOSED = 4;

/** One way to read a file that doesn't say what its parts are. */
export interface Proposal<Item> {
  title: string;
  mapping: Mapping;
  /** The first few items that this mapping gives. */
  first: Item[];
}

export interface FormatReading<Item> extends Reading<Item> {
  /** Possible readings, likeliest first. The file doesn't load until the host has chosen one. */
  proposals?: Proposal<Item>[];
  /** For a table whose columns the host can map by hand. */
  table?: MappedTable;
  /** The line of each item, where the format knows it. */
  lines?: number[];
  /** True if the file fixes the order of each question's choices. */
  ordered?: boolean;
  unread?: Unread[];
  /** The header's names for any columns that the editor can't show. */
  otherColumns?: string[];
}

/** A file's location, which is needed when one of its items names another file. */
export interface Surroundings {
  path: string;
  library: Disk;
  /** The names of the pictures and clips embedded in the file. */
  inside: ReadonlySet<string>;
  complain: (message: string) => void;
}

interface Format<Item> {
  kind: string;
  /** The size limit, if it differs from that of an ordinary data file. */
  mostBytes?: number;
  sheet: Sheet<Item>;
  /** Present if this kind of file is offered in the editor. */
  editing?: Editing;
  /** The format recognises its files by keywords, so it is tried before formats that go by shape. */
  byKeyword?: boolean;
  /** Returns the item with the path of the file that it names filled in. */
  locate?(item: Item, surroundings: Surroundings): Item;
}

export interface TextFormat<Item = unknown> extends Format<Item> {
  /** The format would match many other files too, so it is tried last. */
  isLastResort?: boolean;
  /** `name` is the file's name, which is used only to settle a tie. */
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
  /** `sizeOf` and `read` can throw UnreadableFile. */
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
  /** True if the file fixes the order of each question's choices. */
  ordered?: true;
  problems: Problem[];
}

export interface FileReading extends FormatReading<unknown> {
  kind: string | null;
  /** Every problem that caused an item to be left out. Unlike `problems`, this list is never cut short. */
  leftOut?: Problem[];
  /** The valid items, for the editor to show when an error in another row stops the file loading. */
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

/** Picks the first format that matches. If a kind was requested and none matches, uses that kind's last text format. */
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

/** Reads text that the editor has written, or that was pasted into it. */
export function readText(
  text: string,
  formats: readonly FileFormat[],
  options: LoadOptions = {},
): FileReading {
  const size = new TextEncoder().encode(text).length;
  return readContent(() => ({ content: contentOfText({ text }), size }), formats, options);
}

/** Guesses a file's format from its start. Returns undefined if no format matches. */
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
    // A zip file's size limits are checked while it is unpacked.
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

/** Finds the other file of a pair whose names end in 1 and 2. */
export function partnerOf(path: string, library: FileSource): { path: string; isFirst: boolean } | undefined {
  const [, stem, digit, extension = ''] = /^(.*)([12])(\.[^.]*)?$/.exec(fileName(path)) ?? [];
  const found = digit && library.beside(path, `${stem}${digit === '1' ? 2 : 1}${extension}`);
  return found ? { path: found, isFirst: digit === '2' } : undefined;
}

/** True for Question Time's round1 and round2 files, or the editor's copies. Other numbered banks are not pairs. */
export function isRoundOfPair(path: string): boolean {
  return /^(my )?round[12]\./i.test(fileName(path));
}
