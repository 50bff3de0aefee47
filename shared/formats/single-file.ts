import type { Call } from '../engine/command';
import type { FileLoad } from '../engine/game';
import { fileName, readFile, reportOn, type FileFormat, type Library, type LoadOptions } from './files';
import { hasErrors } from './problems';

export interface Loaded {
  kind: string;
  name: string;
  items: unknown[];
}

/** A game's `loadFile`, for a file that brings no other with it. */
export function loadSingleFile(
  path: string,
  library: Library,
  formats: readonly FileFormat[],
  options: LoadOptions,
  toCall: (loaded: Loaded) => { call: Call } & Pick<FileLoad, 'banks'>,
): FileLoad {
  const reading = readFile(path, library, formats, options);
  const { kind, items, problems } = reading;
  const reports = [reportOn(path, reading)];
  return kind === null || hasErrors(problems)
    ? { reports }
    : { reports, ...toCall({ kind, name: fileName(path), items }) };
}
