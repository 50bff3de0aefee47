import { omit, without } from 'es-toolkit';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Game } from '@shared/engine/game';
import type { Dressing } from '@shared/evening/plan/dressing';
import type { FileRef } from '@shared/protocol/order';
import { attempt } from '@shared/refusal';
import { findInAnyCase, modifiedAt } from '../storage/disk';
import { fullPath, storedPath } from '../storage/folders';
import type { Storage } from '../storage/open';
import type { Readings } from './jobs/readings';
import { findListed, newestOf } from './jobs/shelves';

// What the library's notes say of its files.

export type Shelves = Pick<Storage, 'folders' | 'libraryNotes'>;

/** How the host has said that files are to be read, with each file's full path. */
export function readingsIn({ folders, libraryNotes }: Shelves): Readings {
  return libraryNotes.value.readings.map((reading) => ({
    ...reading,
    file: fullPath(folders, reading.file),
  }));
}

/** The editor's copy of a file that it can't write, unless the host has gone on with the original since. */
export function mendedCopyOf({ folders, libraryNotes }: Shelves, listed: string): string | undefined {
  const stored = libraryNotes.value.mended[storedPath(folders, listed)];
  const copy = stored && fullPath(folders, stored);
  return copy && (modifiedAt(copy) ?? -1) >= (modifiedAt(newestOf(folders, listed)) ?? 0) ? copy : undefined;
}

/** The file that now stands for one of the library's: its mended copy, its newer original, or itself. */
export function latestOf(shelves: Shelves, listed: string): string {
  return mendedCopyOf(shelves, listed) ?? newestOf(shelves.folders, listed);
}

/** Where a plan's file now is, and how to read it. A script may give a name alone, and then the library is searched. */
export function locate(
  shelves: Shelves,
  { path: stored, options }: FileRef,
): { file: string; options: FileRef['options'] } {
  const { folders } = shelves;
  const places = [
    fullPath(folders, stored),
    ...(stored.includes('/') ? [] : [path.join(folders.shippedData, stored)]),
  ];
  let listed = places.find((file) => existsSync(file));
  if (!listed && !stored.includes('/')) attempt(() => void (listed = findListed(folders, stored)));
  listed ??= fullPath(folders, stored);
  const mended = mendedCopyOf(shelves, listed);
  // The editor writes its own columns, in UTF-8.
  return mended
    ? { file: mended, options: omit(options, ['mapping', 'encoding']) }
    : { file: newestOf(folders, listed), options };
}

/** The user's own defaults for a game, if they serve this plan. */
export function defaultsOf(
  { folders, libraryNotes }: Shelves,
  game: Game,
  { usesFolders }: Dressing,
): FileRef | undefined {
  const name = usesFolders ? game.files?.defaults : undefined;
  const file = name && findInAnyCase(folders.data, name);
  const stored = file && storedPath(folders, file);
  return stored && !libraryNotes.value.removed.includes(stored)
    ? { path: stored, options: {}, kind: 'settings', game: game.id }
    : undefined;
}

/** A file that the editor has saved is on the list, and every plan that names the file which it mends now has it. */
export function noteSaved(
  { folders, libraryNotes }: Shelves,
  { path: file, mends }: { path: string; mends?: string },
): void {
  const { removed, mended } = libraryNotes.value;
  const stored = storedPath(folders, file);
  libraryNotes.change({
    removed: without(removed, stored),
    ...(mends && { mended: { ...mended, [storedPath(folders, mends)]: stored } }),
  });
}
