import path from 'node:path';
import type { LoadedFile } from '@shared/desk/settings';
import type { FileInUse } from '@shared/engine/game';
import { isInside, isSameTime, modifiedAt } from '../storage/disk';
import type { FileContext } from './context';

const MOST_REMEMBERED = 100;

const hasName = (file: string, name: string): boolean =>
  path.basename(file).toLowerCase() === name.toLowerCase();

/** A show knows its files only by name. This is the one of that name which its game loaded last. */
export function loadedAs({ dispatcher, settings }: FileContext, name: string): LoadedFile | undefined {
  const { id } = dispatcher.show.game;
  return settings.value.fileTimes.findLast(({ file, game = id }) => game === id && hasName(file, name));
}

export function filesInUse({ dispatcher: { show } }: FileContext): FileInUse[] {
  return show.game.files?.inUse(show.state) ?? [];
}

function namesInUse(context: FileContext): string[] {
  const defaults = context.dispatcher.show.game.files?.defaults;
  return [...new Set([...filesInUse(context).map(({ name }) => name), ...(defaults ? [defaults] : [])])];
}

/** A show keeps its own copy of each file, so this is how it learns that the original has moved on. */
export function noteLoaded({ settings, dispatcher }: FileContext, sources: readonly LoadedFile[]): void {
  const game = dispatcher.show.game.id;
  const others = settings.value.fileTimes.filter(
    (old) => !sources.some(({ file }) => file === old.file && (old.game ?? game) === game),
  );
  settings.update({
    fileTimes: [...others, ...sources.map((source) => ({ ...source, game }))].slice(-MOST_REMEMBERED),
  });
}

export function isLoadedAsItIs({ settings }: FileContext, wanted: string): boolean {
  return settings.value.fileTimes.some(
    ({ file, modified }) => file === wanted && isSameTime(modified, modifiedAt(file)),
  );
}

/** The names of the files in use that have been saved again since, where they came from or in the library. */
export function changedFiles(context: FileContext): string[] {
  return namesInUse(context).filter((name) => {
    const loaded = loadedAs(context, name);
    if (!loaded || isInside(context.folders.shippedData, loaded.file)) return false;
    const { file, kept = file, modified } = loaded;
    return !isSameTime(modified, modifiedAt(file) ?? modified) || (modifiedAt(kept) ?? 0) > modified + 1;
  });
}

/** What was said of the files in use when they were loaded. */
export function warningsInUse(context: FileContext): string[] {
  const names = namesInUse(context);
  return context.settings.value.fileWarnings.flatMap(({ name, text }) =>
    names.some((each) => hasName(each, name)) ? text : [],
  );
}
