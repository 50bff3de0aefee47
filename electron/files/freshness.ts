import { statSync } from 'node:fs';
import path from 'node:path';
import type { FilesHost } from './host';

const MOST_REMEMBERED = 50;

function modifiedAt(file: string): number | undefined {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return undefined;
  }
}

export function isInUse({ dispatcher }: FilesHost, name: string): boolean {
  const { game, state } = dispatcher.show;
  return [...game.filesInUse(state), game.defaultsFile].some(
    (each) => each?.toLowerCase() === name.toLowerCase(),
  );
}

/** A show keeps its own copy of each file, so this is how it learns that the original has moved on. */
export function noteLoaded({ settings, folders }: FilesHost, files: string[]): void {
  const others = settings.value.fileTimes.filter(({ file }) => !files.includes(file));
  const loaded = files.flatMap((file) => {
    // A pack's files have only a name.
    const modified = path.isAbsolute(file) ? modifiedAt(file) : undefined;
    return modified === undefined || path.dirname(file) === folders.shippedData ? [] : { file, modified };
  });
  settings.update({ fileTimes: [...others, ...loaded].slice(-MOST_REMEMBERED) });
}

export function isLoadedAsItIs({ settings }: FilesHost, wanted: string): boolean {
  return settings.value.fileTimes.some(
    ({ file, modified }) => file === wanted && modified === modifiedAt(file),
  );
}

/** The names of the files in use that have been saved again since. */
export function changedFiles(host: FilesHost): string[] {
  return host.settings.value.fileTimes
    .filter(
      ({ file, modified }) =>
        isInUse(host, path.basename(file)) && (modifiedAt(file) ?? modified) !== modified,
    )
    .map(({ file }) => path.basename(file));
}
