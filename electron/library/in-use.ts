import { uniq } from 'es-toolkit';
import path from 'node:path';
import type { FileInUse } from '@shared/engine/game';
import { type LoadedFile, loadedKey } from '@shared/evening/play/play';
import { Memo } from '@shared/memo';
import { checksumOf, isInside, isSameTime, modifiedAt } from '../storage/disk';
import { type Folders, fullPath, storedPath } from '../storage/folders';
import type { FileContext } from './context';

function withPaths(loaded: LoadedFile, convert: (file: string) => string): LoadedFile {
  return {
    ...loaded,
    file: convert(loaded.file),
    ...(loaded.kept !== undefined && { kept: convert(loaded.kept) }),
  };
}

export const asStored = (folders: Folders, loaded: LoadedFile): LoadedFile =>
  withPaths(loaded, (file) => storedPath(folders, file));
export const asOnDisk = (folders: Folders, loaded: LoadedFile): LoadedFile =>
  withPaths(loaded, (file) => fullPath(folders, file));

/** The file of that name which the running game loaded last. */
export function loadedAs({ tonight, folders }: FileContext, name: string): LoadedFile | undefined {
  const loaded = tonight.evening.play.value.loaded.get(loadedKey(tonight.show.game.id, name));
  return loaded && asOnDisk(folders, loaded);
}

export function filesInUse({ tonight: { show } }: FileContext): FileInUse[] {
  return show.game.files?.inUse(show.state) ?? [];
}

function namesInUse(context: FileContext): string[] {
  const defaults = context.tonight.show.game.files?.defaults;
  return uniq([...filesInUse(context).map(({ name }) => name), ...(defaults ? [defaults] : [])]);
}

/** A show keeps its own copy of each file, so this is how it learns that the original has moved on. */
export function noteLoaded({ tonight, folders }: FileContext, sources: readonly LoadedFile[]): void {
  const rows = sources.map((source) => [
    loadedKey(tonight.show.game.id, path.basename(source.file)),
    asStored(folders, source),
  ]);
  tonight.evening.play.change({ loaded: Object.fromEntries(rows) as Record<string, LoadedFile> });
}

const checksums = new Map<string, Memo<number | undefined>>();

/** A file whose time is another may only have been copied, with the whole folder. */
function hasOtherBytes(file: string, { checksum }: LoadedFile): boolean {
  const memo = checksums.get(file) ?? new Memo();
  checksums.set(file, memo);
  return checksum === undefined || checksum !== memo.of([modifiedAt(file)], () => checksumOf(file));
}

export function isLoadedAsItIs(context: FileContext, file: string): boolean {
  const loaded = loadedAs(context, path.basename(file));
  return (
    loaded?.file === file && (isSameTime(loaded.modified, modifiedAt(file)) || !hasOtherBytes(file, loaded))
  );
}

/** The names of the files in use that have been saved again since, where they came from or in the library. */
export function changedFiles(context: FileContext): string[] {
  return namesInUse(context).filter((name) => {
    const loaded = loadedAs(context, name);
    if (!loaded || isInside(context.folders.shippedData, loaded.file)) return false;
    const { file, kept = file, modified } = loaded;
    return (
      (!isSameTime(modified, modifiedAt(file) ?? modified) && hasOtherBytes(file, loaded)) ||
      ((modifiedAt(kept) ?? 0) > modified + 1 && hasOtherBytes(kept, loaded))
    );
  });
}

/** What was said of the files in use when they were loaded. */
export function warningsInUse(context: FileContext): string[] {
  return namesInUse(context).flatMap((name) => loadedAs(context, name)?.warning ?? []);
}
