import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Game } from '@shared/engine/game';
import { type Content, contentOf, contentOfText, isZip } from '@shared/formats/content';
import { linesOf } from '@shared/formats/lines';
import { errorBesideRows, problemsBesideRows, rowsToEdit, writeChecked } from '@shared/formats/documents';
import {
  fileName,
  type FileReading,
  isRoundOfPair,
  partnerOf,
  readText,
  readFile,
  sniff,
} from '@shared/formats/files';
import { isPlainName } from '@shared/formats/names';
import { MEDIA_FOLDER } from '@shared/formats/pack';
import { describeProblem, quote } from '@shared/formats/problems';
import { mediaKindOf, mostBytesOf } from '@shared/formats/questions/question-media';
import { QUESTION_TABLE } from '@shared/formats/questions/table';
import { type Sheet, widthOf, writeItems } from '@shared/formats/sheet';
import { ALL_FORMATS, gameCalled, GAMES } from '@shared/games';
import type { Question } from '@shared/kit/quiz';
import { formatMegabytes } from '@shared/limits';
import { type Opened, type Pasted, type Saved, toSaveSchema } from '@shared/protocol/editing';
import { refuse } from '@shared/refusal';
import { convert } from '../../storage/converting/converter';
import { DISK, diskLibrary, findInAnyCase, isInside } from '../../storage/disk';
import type { Folders } from '../../storage/folders';
import { parseAs } from '../../storage/json';
import { makeFolder } from '../../storage/make-folder';
import { REPLACED, unusedName } from '../../storage/set-aside';
import { moveFile } from '../../storage/write-whole';
import { asLastRead, type Readings } from './readings';
import { saveFile } from './saving';
import { findListed, keepCopies, newestOf } from './shelves';

const EXTENSIONS: Record<string, string> = { questions: '.csv', surveys: '.csv', settings: '.INI' };
const TEXT_FILE = /\.(dat|txt|csv|ini)$/i;

export const sheetOf = (kind: string | null): Sheet<unknown> | undefined =>
  ALL_FORMATS.find((format) => format.kind === kind)?.sheet;

const gameWithDefaults = (name: string): Game | undefined =>
  GAMES.find(({ files }) => files?.defaults?.toLowerCase() === name.toLowerCase());

/** The folder of the file that was opened, if that is the user's own, or else the boards folder. */
export function folderToSaveIn(folders: Folders, beside: string | undefined): string {
  const isOwn = beside !== undefined && existsSync(beside) && !isInside(folders.shippedData, beside);
  return isOwn ? path.dirname(findListed(folders, beside)) : folders.boards;
}

/** A game's defaults are at the top of the user's folder, where a new show looks for them. */
function folderFor(folders: Folders, name: string, beside: string | undefined): string {
  return gameWithDefaults(name) ? folders.data : folderToSaveIn(folders, beside);
}

/** By its name if that is a game's defaults file, which may be empty, and else by its keys. */
function ownerOfSettings(file: string): string | undefined {
  const format = sniff(file, DISK, ALL_FORMATS);
  return (
    gameWithDefaults(fileName(file)) ?? GAMES.find(({ files }) => format && files?.formats.includes(format))
  )?.id;
}

function nameToSave(kind: string, name: string): string {
  const fits = EXTENSIONS[kind] === '.csv' ? /\.csv$/i.test(name) : TEXT_FILE.test(name);
  return fits
    ? name
    : name.replace(/\.(dat|txt|tsv|xlsx|ods|docx|siq|jsonl?|gift|xml|md|html?)$/i, '') +
        (EXTENSIONS[kind] ?? '.DAT');
}

function textAtLineOf(content: () => Content): (line: number) => string {
  let lines: Map<number, string> | undefined;
  return (line) =>
    (lines ??= new Map(content().lines?.map(({ number, text }) => [number, text]))).get(line) ?? '';
}

/** The library's copy is brought up to date first, if the host has gone on with the original. */
function fileToEdit(folders: Folders, wanted: string, readings: Readings): { file: string; notes: string[] } {
  const listed = findListed(folders, wanted);
  const newest = newestOf(folders, listed);
  let notes: string[] = [];
  if (newest !== listed) {
    const { items } = readFile(newest, DISK, ALL_FORMATS, asLastRead(readings, newest, listed, {}));
    notes = keepCopies(folders, newest, [
      newest,
      ...items.flatMap((item) => (item as Partial<Question>).exhibit?.file ?? []),
    ]);
  }
  const isOurDefaults = isInside(folders.shippedData, listed) && gameWithDefaults(fileName(listed));
  return { file: (isOurDefaults && findInAnyCase(folders.data, fileName(listed))) || listed, notes };
}

function columnsLost({ otherColumns = [] }: FileReading): string[] {
  if (otherColumns.length === 0) return [];
  return [`The editor has no column for ${otherColumns.map(quote).join(', ')}, so that is not saved.`];
}

function columnsLostOnSaving(reading: FileReading): string[] {
  return columnsLost(reading).map(
    (text) => `${text} A file that is saved over is kept in the folder ${REPLACED}.`,
  );
}

export function openDocument(folders: Folders, wanted: string, readings: Readings): Opened {
  const { file, notes } = fileToEdit(folders, wanted, readings);
  const isDefaults = gameWithDefaults(fileName(file)) !== undefined;
  const game =
    isDefaults || sniff(file, DISK, ALL_FORMATS)?.kind === 'settings' ? ownerOfSettings(file) : undefined;
  const formats = (game && gameCalled(game).files?.formats) || ALL_FORMATS;
  const reading = readFile(
    file,
    DISK,
    formats,
    isDefaults ? { as: 'settings' } : asLastRead(readings, file, file, {}),
  );
  const { kind } = reading;
  const failure = errorBesideRows(reading);
  if (failure)
    refuse(
      [`${describeProblem(fileName(file), failure)} Mend that in a text editor first.`, ...notes].join(' '),
    );
  // The notes are joined into one, because the editor shows only the first problem in full.
  const notice = [...notes, ...columnsLostOnSaving(reading)].join(' ');
  const problems = [
    ...(notice ? [notice] : []),
    ...problemsBesideRows(reading).map((problem) => describeProblem(fileName(file), problem)),
  ];
  const sheet = sheetOf(kind);
  if (kind === null || !sheet?.write) refuse(`A ${kind} file can't be edited here.`);

  const isOurs = isInside(folders.shippedData, file);
  const { rows: read, problems: faults } = rowsToEdit(
    sheet,
    reading,
    textAtLineOf(() => contentOf(file, DISK.read(file), DISK)),
  );
  // Blank the values of the built-in defaults, or saving them would override the host's board, prizes and
  // names.
  const rows = isOurs && isDefaults ? read.map(([key = '']) => [key, '']) : read;
  const name = nameToSave(kind, `${isOurs && !isDefaults ? 'My ' : ''}${fileName(file)}`);
  return {
    document: { kind, game, name, rows, beside: file, columns: sheet.columns(widthOf(rows)) },
    savedAt: path.join(folderFor(folders, name, file), name) === file ? file : null,
    problems,
    faults,
  };
}

export function newDocument(kind: string): Opened {
  const sheet = sheetOf(kind) ?? refuse(`There is no kind of file called ${kind}.`);
  return {
    document: { kind, name: nameToSave(kind, `My ${kind}`), rows: [], columns: sheet.columns(0) },
    savedAt: null,
    problems: [],
    faults: [],
  };
}

/** Whether a file holds more than its items, such as comments. */
function wouldLoseSomething(file: string): boolean {
  const { kind, items, ordered } = readFile(file, DISK, ALL_FORMATS);
  const sheet = sheetOf(kind);
  return !sheet || !Buffer.from(writeItems(sheet, items, ordered)).equals(DISK.read(file));
}

/** `json` is a `ToSave`. */
export function saveDocument(folders: Folders, json: string): Saved {
  const {
    kind,
    name: typed,
    rows,
    beside,
    replacing,
  } = parseAs(toSaveSchema, json) ?? refuse('That is not a document.');
  const name = nameToSave(kind, typed.trim());
  if (!isPlainName(name)) refuse('Give the file a plain name, without / \\ : * ? " < > or |.');
  const { text, problems } = writeChecked(kind, rows, ALL_FORMATS);
  if (text === undefined) return { result: 'faulty', problems };

  const folder = folderFor(folders, name, beside);
  const existing = findInAnyCase(folder, name);
  if (existing !== undefined && existing !== replacing) return { result: 'exists', path: existing };
  const file = existing ?? path.join(folder, name);
  saveFile(folders, file, text, existing !== undefined && wouldLoseSomething(existing));
  const source =
    beside !== undefined && beside !== file && existsSync(beside) ? findListed(folders, beside) : undefined;
  if (source) keepPartner(folders, kind, source, file);
  // The pictures and clips inside a document go where the saved sheet will find them.
  if (source && isZip(DISK.read(source, 4)))
    convert('extract', source, rows.flat(), path.join(folder, MEDIA_FOLDER));
  const isInItsPlace =
    source && path.dirname(source) === folder && nameToSave(kind, fileName(source)) === name;
  return {
    result: 'saved',
    path: file,
    name: fileName(file),
    problems,
    ...(isInItsPlace && { mends: source }),
  };
}

/**
 * When one file of a pair is saved under a new name, copies its partner too. Alone, it would be used for both
 * rounds.
 */
function keepPartner(folders: Folders, kind: string, source: string, saved: string): void {
  const partner =
    (kind === 'prizes' || isRoundOfPair(source)) && partnerOf(source, diskLibrary(folders.shippedData));
  if (!partner) return;
  const { dir, name, ext } = path.parse(saved);
  const [own, other] = partner.isFirst ? ['2', '1'] : ['1', '2'];
  const wanted = name.slice(0, -1) + other + ext;
  if (name.endsWith(own) && !findInAnyCase(dir, wanted))
    saveFile(folders, path.join(dir, wanted), DISK.read(partner.path));
}

/** Puts a picture or a clip where a sheet will find it, and gives its name for that sheet. */
export function attachMedia(folders: Folders, upload: string, beside: string | undefined): string {
  const name = path.basename(upload);
  const kind = mediaKindOf(name) ?? refuse(`${name} is not a picture, a sound or a video.`);
  if (DISK.sizeOf(upload) > mostBytesOf(kind))
    refuse(`${name} is larger than the limit of ${formatMegabytes(mostBytesOf(kind))}.`);
  const file = unusedName(path.join(folderToSaveIn(folders, beside), MEDIA_FOLDER, name));
  makeFolder(path.dirname(file));
  moveFile(upload, file);
  return `${MEDIA_FOLDER}/${path.basename(file)}`;
}

/** Undefined for text with no header, or with just the editor's own, which needs no reading. */
function readUnderHeader(kind: string, text: string, columns: string[]): FileReading | undefined {
  if (kind === 'questions')
    return QUESTION_TABLE.looksLike(linesOf(text) ?? []) ? readText(text, [QUESTION_TABLE]) : undefined;
  const names = (/.*/.exec(text)?.[0] ?? '').toLowerCase().split('\t');
  if (names.every((name) => columns.some((ours) => ours.toLowerCase() === name))) return undefined;
  const reading = readText(text, ALL_FORMATS, { as: kind });
  return reading.otherColumns && reading;
}

/** Pasted text that has a header is read as a file with that header would be, or refused as that would be. */
export function readPasted(_folders: Folders, kind: string, text: string): Pasted {
  const sheet = sheetOf(kind) ?? refuse(`There is no kind of file called ${kind}.`);
  const reading = readUnderHeader(kind, text, sheet.columns(0));
  if (!reading) return { rows: null, faults: [] };
  const failure = errorBesideRows(reading);
  if (failure) refuse(describeProblem('Pasted text', failure));
  const { rows, problems } = rowsToEdit(
    sheet,
    reading,
    textAtLineOf(() => contentOfText({ text })),
  );
  const others = problemsBesideRows(reading)
    .filter(
      ({ severity, message }) => severity === 'warning' && !problems.some((each) => each.message === message),
    )
    .map((problem) => describeProblem('Pasted text', problem));
  const warnings = [...columnsLost(reading), ...others].map((message) => ({
    row: null,
    message,
    isWarning: true,
  }));
  return { rows, faults: [...problems, ...warnings], columns: sheet.columns(widthOf(rows)) };
}
