import type { Call } from '@shared/call';
import type { LoadedFile } from '@shared/evening/play/play';
import type { FileLoad } from '@shared/formats/file-load';
import { type FileReport, type LoadOptions, reportOn } from '@shared/formats/files';
import type { Manifest } from '@shared/formats/pack';
import { describeProblem, error } from '@shared/formats/problems';
import { gameCalled } from '@shared/games';
import { plural } from '@shared/kit/money';
import type { QuestionBank } from '@shared/kit/quiz';
import { checksumOf, diskLibrary, modifiedAt } from '../../storage/disk';
import { type Folders, storedPath } from '../../storage/folders';
import { asLastRead, readingOf, type Readings } from './readings';
import { keptPathOf } from './shelves';

export interface FileToRead {
  file: string;
  /** The id of the game that is to read it. */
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
  /** Missing if any file had an error. */
  load?: FileLoad & { call: Call };
  /** One for each report. */
  sources: LoadedFile[];
  /** The paths of the questions' pictures and clips. */
  mediaFiles: string[];
  /** The names of those that were not found. */
  absent: string[];
  /** What to remember of how it was read. */
  readings: Readings;
  pack?: { manifest: Manifest; stamp: string };
}

export function refusedPlan({ file, game, options }: FileToRead, kind: string | null, why: string): Plan {
  const reports = [reportOn(file, { kind, items: [], problems: [error(1, why)] })];
  return { file, game, options, reports, sources: [], mediaFiles: [], absent: [], readings: [] };
}

/** Points each question at the library's copy of its file, by a path that holds if the user's folder moves. */
function withKeptMedia(
  folders: Folders,
  { id, questions }: QuestionBank,
  keptPath: (file: string) => string,
): QuestionBank {
  return {
    id,
    questions: questions.map((question) => {
      const { exhibit } = question;
      if (exhibit?.file === undefined) return question;
      const file = storedPath(folders, keptPath(exhibit.file));
      return { ...question, exhibit: { ...exhibit, file } };
    }),
  };
}

/** For any file but a pack. */
export function planFile(folders: Folders, wanted: FileToRead): Plan {
  const { file, game } = wanted;
  const { title, files } = gameCalled(game);
  if (!files) return refusedPlan(wanted, null, `${title} has no files to load.`);
  const keptPath = (each: string): string => keptPathOf(folders, each, file);
  const options = asLastRead(wanted.readings, file, keptPath(file), wanted.options);
  const modified = modifiedAt(file);
  const load = files.load(file, diskLibrary(folders.shippedData), options);
  const { reports, call } = load;
  const mediaFiles = new Set<string>();
  const isOrdered = reports.every(({ ordered }) => ordered);
  const banks = (load.banks ?? []).map((bank) => {
    const { id, questions } = withKeptMedia(
      folders,
      bank,
      (exhibit) => (mediaFiles.add(exhibit), keptPath(exhibit)),
    );
    return { id, questions: isOrdered ? questions.map((each) => ({ ...each, ordered: true })) : questions };
  });
  return {
    file,
    game,
    options,
    reports,
    load: call && { ...load, call, banks },
    sources: reports.map(({ path: each }) => ({
      file: each,
      kept: keptPath(each),
      checksum: checksumOf(each),
      modified: (each === file ? modified : modifiedAt(each)) ?? 0,
    })),
    mediaFiles: [...mediaFiles],
    absent: banks.flatMap(({ questions }) =>
      questions.flatMap(({ exhibit }) => (exhibit && !exhibit.file ? exhibit.name : [])),
    ),
    readings: call ? readingOf(file, keptPath(file), options) : [],
  };
}

export function filesOf({ sources, mediaFiles }: Plan): string[] {
  return [...sources.map(({ file }) => file), ...mediaFiles];
}

export function problemsIn(reports: readonly FileReport[], severity: 'error' | 'warning'): string[] {
  return reports.flatMap(({ name, problems }) =>
    problems.filter((each) => each.severity === severity).map((each) => describeProblem(name, each)),
  );
}

/** The files that it has read, as a show's row keeps them, each with what was said of it. */
export function loadedBy(folders: Folders, { sources, reports }: Plan): LoadedFile[] {
  return sources.map(({ file, kept = file, ...rest }) => {
    const [first, ...more] = problemsIn(
      reports.filter((report) => report.path === file),
      'warning',
    );
    const warning = more.length > 0 ? `${first} (And ${plural(more.length, 'more warning')}.)` : first;
    return {
      ...rest,
      file: storedPath(folders, file),
      kept: storedPath(folders, kept),
      ...(warning && { warning }),
    };
  });
}
