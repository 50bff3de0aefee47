import type { Call } from '../call';
import type { QuestionBank } from '../kit/quiz';
import {
  fileName,
  readFile,
  reportOn,
  type FileFormat,
  type FileReport,
  type FileSource,
  type LoadOptions,
} from './files';
import { hasErrors } from './problems';

/** What loading a file would do to a show. */
export interface FileLoad {
  /** Every file that was read: one choice can bring in several. */
  reports: FileReport[];
  /** The call that applies all the files at once. Missing if any of them had an error. */
  call?: Call;
  sound?: boolean;
  /** Which role the file fills, where a game uses several files of the same kind at once. */
  part?: string;
  /** These banks must be stored before the call is made, because it refers to them. */
  banks?: QuestionBank[];
}

export interface Loaded {
  kind: string;
  name: string;
  items: unknown[];
  /** The line of each item, where the format knows it. */
  lines: readonly number[];
  report: FileReport;
}

/** Implements a game's `files.load` for a file that needs no other files. */
export function loadSingleFile(
  path: string,
  library: FileSource,
  formats: readonly FileFormat[],
  options: LoadOptions,
  toCall: (loaded: Loaded) => { call: Call } & Pick<FileLoad, 'banks'>,
): FileLoad {
  const reading = readFile(path, library, formats, options);
  const { kind, items, problems, lines = [] } = reading;
  const report = reportOn(path, reading);
  const load =
    kind === null || hasErrors(problems)
      ? undefined
      : toCall({ kind, name: fileName(path), items, lines, report });
  return { reports: [report], ...(!hasErrors(report.problems) && load) };
}
