import { statSync } from 'node:fs';
import path from 'node:path';
import type { FileContext } from './context';

const MOST_REMEMBERED = 50;

function modifiedAt(file: string): number | undefined {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return undefined;
  }
}

/** A time that was put back with its file is exact only to some microseconds. */
const isSameTime = (one: number, other: number | undefined): boolean => Math.abs(one - (other ?? NaN)) < 0.01;

function isInUse({ dispatcher }: FileContext, name: string): boolean {
  const { game, state } = dispatcher.show;
  return [...(game.files?.inUse(state) ?? []), game.files?.defaults].some(
    (each) => each?.toLowerCase() === name.toLowerCase(),
  );
}

/** A show keeps its own copy of each file, so this is how it learns that the original has moved on. */
export function noteLoaded({ settings, folders }: FileContext, files: string[]): void {
  const others = settings.value.fileTimes.filter(({ file }) => !files.includes(file));
  const loaded = files.flatMap((file) => {
    // A pack's files have only a name.
    const modified = path.isAbsolute(file) ? modifiedAt(file) : undefined;
    return modified === undefined || path.dirname(file) === folders.shippedData ? [] : { file, modified };
  });
  settings.update({ fileTimes: [...others, ...loaded].slice(-MOST_REMEMBERED) });
}

export function isLoadedAsItIs({ settings }: FileContext, wanted: string): boolean {
  return settings.value.fileTimes.some(
    ({ file, modified }) => file === wanted && isSameTime(modified, modifiedAt(file)),
  );
}

/** The names of the files in use that have been saved again since. */
export function changedFiles(context: FileContext): string[] {
  return context.settings.value.fileTimes
    .filter(
      ({ file, modified }) =>
        isInUse(context, path.basename(file)) && !isSameTime(modified, modifiedAt(file) ?? modified),
    )
    .map(({ file }) => path.basename(file));
}

/** What was said of the files in use when they were loaded. */
export function warningsInUse(context: FileContext): string[] {
  return context.settings.value.fileWarnings.flatMap(({ name, text }) =>
    isInUse(context, name) ? text : [],
  );
}
