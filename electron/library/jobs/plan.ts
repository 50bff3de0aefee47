import path from 'node:path';
import type { LoadedFile } from '@shared/evening/play/play';
import type { FileLoad } from '@shared/formats/file-load';
import { type Disk, type FileReport, type LoadOptions, readFile, reportOn } from '@shared/formats/files';
import type { Manifest } from '@shared/formats/pack';
import { error } from '@shared/formats/problems';
import { QUESTION_FORMATS } from '@shared/formats/questions';
import { gameCalled } from '@shared/games';
import { bankOf, idOf, type Question, type QuestionBank } from '@shared/kit/quiz';
import type { Item } from '@shared/protocol/order';
import { checksumOf, DISK, diskLibrary, isInside, modifiedAt } from '../../storage/disk';
import type { Folders } from '../../storage/folders';
import { asLastRead, readingOf, type Readings } from './readings';
import { keptPathOf } from './shelves';

export interface Wanted {
  file: string;
  /** The id of the running game. */
  game: string;
  options: LoadOptions;
  readings: Readings;
}

/** A file that has been read, and has changed nothing yet. */
export interface Plan {
  file: string;
  game: string;
  /** With what was remembered of the file. */
  options: LoadOptions;
  reports: FileReport[];
  /** Empty if any file had an error. */
  loads: FileLoad[];
  /** One for each report. */
  sources: LoadedFile[];
  /** The paths of the questions' pictures and clips. */
  exhibits: string[];
  /** What to remember of how it was read. */
  readings: Readings;
  /** Its questions, for other games. */
  toLend?: QuestionBank;
  pack?: { manifest: Manifest; folder: string; stamp: string; slots: string[]; items: Item[] };
}

export function refusedPlan({ file, game, options }: Wanted, kind: string | null, why: string): Plan {
  const reports = [reportOn(file, { kind, items: [], problems: [error(1, why)] })];
  return { file, game, options, reports, loads: [], sources: [], exhibits: [], readings: [] };
}

/** Points each question at the library's copy of its file, by a path that holds if the user's folder moves. */
function withKeptExhibits(
  { data }: Folders,
  { id, questions }: QuestionBank,
  keptPath: (file: string) => string,
): QuestionBank {
  return {
    id,
    questions: questions.map((question) => {
      const { exhibit } = question;
      if (exhibit?.file === undefined) return question;
      const file = path.relative(data, keptPath(exhibit.file)).replaceAll(path.sep, '/');
      return { ...question, exhibit: { ...exhibit, file } };
    }),
  };
}

/** For any file but a pack. */
export function planFile(folders: Folders, wanted: Wanted): Plan {
  const { file, game } = wanted;
  const { title, files } = gameCalled(game);
  if (!files) return refusedPlan(wanted, null, `${title} has no files to load.`);
  const keptPath = (each: string): string => keptPathOf(folders, each, file);
  const options = asLastRead(wanted.readings, file, keptPath(file), wanted.options);
  const modified = modifiedAt(file);
  const load = files.load(file, diskLibrary(folders.shippedData), options);
  const { reports, call } = load;
  const exhibits = new Set<string>();
  const { banks, toLend } = banksToKeep(folders, load, {
    disk: DISK,
    optionsFor: (each) => (each === file ? options : {}),
    keptPath: (exhibit) => (exhibits.add(exhibit), keptPath(exhibit)),
  });
  return {
    file,
    game,
    options,
    reports,
    toLend,
    loads: call ? [{ ...load, banks }] : [],
    sources: reports.map(({ path: each }) => ({
      file: each,
      kept: keptPath(each),
      checksum: checksumOf(each),
      modified: (each === file ? modified : modifiedAt(each)) ?? 0,
    })),
    exhibits: [...exhibits],
    readings: call ? readingOf(file, keptPath(file), options) : [],
  };
}

interface Whereabouts {
  disk: Disk;
  optionsFor: (file: string) => LoadOptions;
  keptPath: (exhibit: string) => string;
}

/** A load's banks as they are stored, and its questions for other games, unless they are ours. */
export function banksToKeep(
  folders: Folders,
  load: FileLoad,
  where: Whereabouts,
): { banks: QuestionBank[]; toLend?: QuestionBank } {
  const { call, reports, banks: read = [] } = load;
  const isOrdered = reports.every(({ ordered }) => ordered);
  const kept = (bank: QuestionBank): QuestionBank => {
    const { id, questions } = withKeptExhibits(folders, bank, where.keptPath);
    return { id, questions: isOrdered ? questions.map((each) => ({ ...each, ordered: true })) : questions };
  };
  const [banks, [first]] = [read.map(kept), reports];
  if (!call || first?.kind !== 'questions' || isInside(folders.shippedData, first.path)) return { banks };
  const whole = wholeBankOf(load, where);
  return { banks, toLend: banks.find(({ id }) => id === whole.id) ?? kept(whole) };
}

/** A game may leave out questions that another can ask, and then the file is read again for them. */
function wholeBankOf({ banks = [], reports }: FileLoad, { disk, optionsFor }: Whereabouts): QuestionBank {
  const [only, ...others] = banks;
  if (only && others.length === 0 && reports.every(({ problems }) => problems.length === 0)) return only;
  const [first = [], ...rest] = reports.map(
    (report) => readFile(report.path, disk, QUESTION_FORMATS, optionsFor(report.path)).items as Question[],
  );
  // A question that serves both rounds is in both files of a pair.
  const known = new Set(rest.length > 0 ? first.map(idOf) : []);
  return bankOf([...first, ...rest.flat().filter((question) => !known.has(idOf(question)))]);
}

export function filesOf({ sources, exhibits }: Plan): string[] {
  return [...sources.map(({ file }) => file), ...exhibits];
}
