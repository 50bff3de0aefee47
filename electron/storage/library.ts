import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { UnreadableFile, type Library } from '@shared/formats/files';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { causeOf } from './failures';

/** Checks the size first, so that a huge file or an endless device is refused without being read. */
export function readLimited(file: string, limit: number = LIMITS.dataFileBytes): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new UnreadableFile(
        stats.isDirectory() ? 'This is a folder, not a file.' : 'This is not an ordinary file.',
      );
    if (stats.size > limit)
      throw new UnreadableFile(`The file is larger than the limit of ${formatMegabytes(limit)}.`);
    return readFileSync(file);
  } catch (failure) {
    throw failure instanceof UnreadableFile
      ? failure
      : new UnreadableFile(`It can't be read: ${causeOf(failure)}.`);
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).toSorted();
  } catch {
    return [];
  }
}

/** Follows a path as Windows would, where these files come from: either slash, and any letter case. */
export function findInAnyCase(folder: string, relative: string): string | undefined {
  const exact = path.resolve(folder, relative);
  if (existsSync(exact)) return exact;
  let found = folder;
  for (const part of relative.split(/[\\/]/)) {
    const name = /^\.{0,2}$/.test(part)
      ? part
      : namesIn(found).find((each) => each.toLowerCase() === part.toLowerCase());
    if (name === undefined) return undefined;
    found = path.join(found, name);
  }
  return found;
}

export function diskLibrary(shippedFolder: string): Library {
  return {
    shipped: (name) => path.join(shippedFolder, name),
    beside: (file, relative) => findInAnyCase(path.dirname(file), relative),
    read: (file) => readLimited(file),
  };
}
