import { existsSync } from 'node:fs';
import path from 'node:path';
import type { LoadedFile } from '@shared/evening/play/play';
import { checksumOf, isInside, isSameTime, modifiedAt } from '../storage/disk';
import { type Folders, fullPath, storedPath } from '../storage/folders';

/** A path that an earlier release stored in full. The folder may have been moved since, even to another system. */
export function ownPathFrom(folders: Folders, old: string): string {
  const parts = old.split(/[\\/]/);
  const name = parts.at(-1) ?? '';
  const inFolder = [
    ...parts.flatMap((part, index) =>
      ['boards', 'library', 'packs'].includes(part) ? path.join(folders.data, ...parts.slice(index)) : [],
    ),
    ...(parts.at(-2) === 'data' ? [path.join(folders.shippedData, name)] : []),
    path.join(folders.data, name),
  ];
  return storedPath(
    folders,
    isInside(folders.data, old) ? old : (inFolder.find((file) => existsSync(file)) ?? old),
  );
}

export function loadedFileFrom(folders: Folders, { file, kept = file, modified }: LoadedFile): LoadedFile {
  const own = ownPathFrom(folders, kept);
  const now = fullPath(folders, own);
  // A file that has moved has another time, and is taken to be the one that was loaded.
  const isAsLoaded = now !== kept || isSameTime(modified, modifiedAt(now));
  return {
    file: file === kept ? own : file,
    kept: own,
    modified,
    checksum: isAsLoaded ? checksumOf(now) : undefined,
  };
}
