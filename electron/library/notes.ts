import { mapKeys, omit, without } from 'es-toolkit';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import type { Game } from '@shared/engine/game';
import type { Dressing } from '@shared/evening/plan/dressing';
import type { FileRef } from '@shared/protocol/order';
import { attempt } from '@shared/refusal';
import { findInAnyCase, modifiedAt } from '../storage/disk';
import { fullPath, storedPath } from '../storage/folders';
import type { Storage } from '../storage/open';
import { unusedName } from '../storage/set-aside';
import { copyWhole } from '../storage/write-whole';
import type { Readings } from './jobs/readings';
import { findListed, hasOriginalChanged, keptPathOf, newestOf } from './jobs/shelves';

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
  const mended = libraryNotes.value.mended[storedPath(folders, listed)];
  if (!mended) return undefined;
  const [copy, original] = [fullPath(folders, mended.copy), newestOf(folders, listed)];
  const savedAt = modifiedAt(copy);
  // Compare the checksum too, since copying a folder can make either file the newer.
  return savedAt !== undefined &&
    (savedAt >= (modifiedAt(original) ?? 0) || checksumAt(original) === mended.checksum)
    ? copy
    : undefined;
}

const checksumAt = (file: string): number => (existsSync(file) ? crc32(readFileSync(file)) : 0);

/** The file that now stands for one of the library's: its mended copy, its newer original, or itself. */
export function latestOf(shelves: Shelves, listed: string): string {
  return mendedCopyOf(shelves, listed) ?? newestOf(shelves.folders, listed);
}

/** Where a plan's file now is, and how to read it. A script may give a name alone, and then the library is searched. */
export function locate(
  shelves: Shelves,
  { path: named, options, loadedIn = '' }: FileRef,
): { file: string; options: FileRef['options'] } {
  const { folders, libraryNotes } = shelves;
  const stored = libraryNotes.value.loaders[named]?.[loadedIn] ?? named;
  const places = [
    fullPath(folders, stored),
    ...(stored.includes('/') ? [] : [path.join(folders.shippedData, stored)]),
  ];
  let listed = places.find((file) => existsSync(file));
  if (!listed && !stored.includes('/')) attempt(() => void (listed = findListed(folders, stored)));
  listed ??= fullPath(folders, stored);
  const mended = mendedCopyOf(shelves, listed);
  // The editor saves its own columns in UTF-8, so its copy needs no mapping or encoding.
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
    ...(mends && {
      mended: {
        ...mended,
        [storedPath(folders, mends)]: { copy: stored, checksum: checksumAt(newestOf(folders, mends)) },
      },
    }),
  });
}

/**
 * Call it before a file from elsewhere is copied in. A download often has last week's name, so the other evenings that
 * loaded that name keep what it held then.
 */
export function keepForOtherEvenings(shelves: Shelves, file: string, evening: string): void {
  const { folders, libraryNotes } = shelves;
  const kept = keptPathOf(folders, file);
  if (kept === file) return;
  const { loaders, mended, readings } = libraryNotes.value;
  const stored = storedPath(folders, kept);
  const others = Object.entries(loaders[stored] ?? {}).flatMap(([id, own]) =>
    own === null && id !== evening ? id : [],
  );
  const parts = others.length > 0 && existsSync(kept) && hasOriginalChanged(folders, file);
  const { dir, name, ext } = path.parse(kept);
  const earlier = parts ? unusedName(path.join(dir, `${name} (earlier)${ext}`)) : undefined;
  if (earlier) copyWhole(kept, earlier);
  const own = earlier && storedPath(folders, earlier);
  libraryNotes.change({
    loaders: {
      ...loaders,
      [stored]: {
        ...loaders[stored],
        ...(own && Object.fromEntries(others.map((id) => [id, own]))),
        [evening]: null,
      },
    },
    ...(own && {
      mended: mapKeys(mended, (_copy, original) => (original === stored ? own : original)),
      readings: [
        ...readings,
        ...readings.flatMap((each) => (each.file === stored ? { ...each, file: own } : [])),
      ],
    }),
  });
}
