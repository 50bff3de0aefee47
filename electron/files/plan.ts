import type { Game } from '@shared/engine/game';
import type { FileLoad } from '@shared/formats/file-load';
import { reportOn, type FileReport, type Library, type LoadOptions } from '@shared/formats/files';
import { error } from '@shared/formats/problems';

/** A file that has been read, and has changed nothing yet. */
export interface Plan {
  reports: FileReport[];
  /** Empty if any file had an error. */
  loads: FileLoad[];
  /** What is done besides, once they are in. */
  finish?(): void;
}

export function readForGame(
  { title, files }: Game,
  file: string,
  library: Library,
  options: LoadOptions = {},
): FileLoad {
  if (files) return files.load(file, library, options);
  return {
    reports: [
      reportOn(file, { kind: null, items: [], problems: [error(1, `${title} has no files to load.`)] }),
    ],
  };
}
