import path from 'node:path';
import { writeChecked } from '@shared/formats/documents';
import { fileName, readFile, reportOn, sniff } from '@shared/formats/files';
import { isPlainName } from '@shared/formats/names';
import { describeProblem, hasErrors } from '@shared/formats/problems';
import { widthOf, writeItems } from '@shared/formats/sheet';
import { ALL_FORMATS, GAMES } from '@shared/games';
import type { Opened, Saved, ToSave } from '@shared/protocol/editing';
import { refuse } from '@shared/refusal';
import { findInAnyCase } from '../storage/library';
import type { FileContext } from './context';
import { saveFile } from './saving';

const sheetOf = (kind: string | null) => ALL_FORMATS.find((format) => format.kind === kind)?.sheet;
const EXTENSIONS: Record<string, string> = { questions: '.csv', settings: '.INI' };
const TEXT_FILE = /\.(dat|txt|csv|ini)$/i;

/** A game's defaults are at the top of the user's folder, where a new show looks for them. */
function folderFor({ folders }: FileContext, name: string): string {
  const isDefaults = GAMES.some(({ files }) => files?.defaults?.toLowerCase() === name.toLowerCase());
  return isDefaults ? folders.data : folders.boards;
}

/** By its name if that is a game's defaults file, which may be empty, and else by its keys. */
function ownerOfSettings({ library }: FileContext, file: string): string | undefined {
  const format = sniff(file, library, ALL_FORMATS);
  const named = GAMES.find(({ files }) => files?.defaults?.toLowerCase() === fileName(file).toLowerCase());
  return (named ?? GAMES.find(({ files }) => format && files?.formats.includes(format)))?.id;
}

function nameToSave(kind: string, name: string): string {
  const fits = kind === 'questions' ? /\.csv$/i.test(name) : TEXT_FILE.test(name);
  return fits ? name : name.replace(/\.(dat|txt|tsv|xlsx|json)$/i, '') + (EXTENSIONS[kind] ?? '.DAT');
}

export function openDocument(context: FileContext, file: string): Opened {
  const reading = readFile(file, context.library, ALL_FORMATS);
  const { kind, items } = reading;
  const problems = reportOn(file, reading).problems.map((problem) =>
    describeProblem(fileName(file), problem),
  );
  const sheet = sheetOf(kind);
  if (hasErrors(reading.problems)) refuse(`${problems[0]} Mend that in a text editor first.`);
  if (kind === null || !sheet?.write) refuse(`A ${kind} file can't be edited here.`);

  const rows = items.map((item) => sheet.toRow(item));
  const isCopy = path.dirname(file) === context.folders.shippedData && kind !== 'settings';
  const name = nameToSave(kind, `${isCopy ? 'My ' : ''}${fileName(file)}`);
  const isOwn = path.join(folderFor(context, name), name) === file;
  const game = kind === 'settings' ? ownerOfSettings(context, file) : undefined;
  return {
    document: { kind, game, name, rows, columns: sheet.columns(widthOf(rows)) },
    savedAt: isOwn ? file : null,
    problems,
  };
}

export function newDocument(kind: string): Opened {
  const sheet = sheetOf(kind) ?? refuse(`There is no kind of file called ${kind}.`);
  return {
    document: { kind, name: nameToSave(kind, `My ${kind}`), rows: [], columns: sheet.columns(0) },
    savedAt: null,
    problems: [],
  };
}

/** Whether a file holds more than its items, such as comments or rows that were left out. */
function wouldLoseSomething({ library }: FileContext, file: string): boolean {
  const { kind, items } = readFile(file, library, ALL_FORMATS);
  const sheet = sheetOf(kind);
  return !sheet || !Buffer.from(writeItems(sheet, items)).equals(library.read(file));
}

export function saveDocument(context: FileContext, { kind, name: typed, rows, replacing }: ToSave): Saved {
  const name = nameToSave(kind, typed.trim());
  if (!isPlainName(name)) refuse('Give the file a plain name, without / \\ : * ? " < > or |.');
  const { text, problems } = writeChecked(kind, rows, ALL_FORMATS);
  if (text === undefined) return { result: 'faulty', problems };

  const folder = folderFor(context, name);
  const existing = findInAnyCase(folder, name);
  if (existing !== undefined && existing !== replacing) return { result: 'exists', path: existing };
  const file = existing ?? path.join(folder, name);
  saveFile(context, file, text, existing !== undefined && wouldLoseSomething(context, existing));
  return { result: 'saved', path: file, name: fileName(file), problems };
}
