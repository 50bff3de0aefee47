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
  /** Applies them all at once. Missing if any had an error. */
  call?: Call;
  sound?: boolean;
  /** What it serves, where a game has several files of its kind at once. */
  part?: string;
  /** To be stored before the call, which refers to them. */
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

/** A game's `files.load`, for a file that brings no other with it. */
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
