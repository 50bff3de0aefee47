import { constants, copyFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import { makeFolder } from './make-folder';

/** Copies a file to a name that nothing else will use. Gives that name, or undefined if the disk won't have it. */
export function setAside(file: string, why = 'damaged'): string | undefined {
  const copy = `${file}.${why}-${Date.now()}`;
  try {
    copyFileSync(file, copy, constants.COPYFILE_EXCL);
    return copy;
  } catch {
    return undefined;
  }
}

/** The same path, or with a number added if something is there already. */
export function unusedName(
  file: string,
  isFree = (candidate: string): boolean => !existsSync(candidate),
): string {
  const { dir, name, ext } = path.parse(file);
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? file : path.join(dir, `${name} (${copy})${ext}`);
    if (isFree(candidate)) return candidate;
  }
}

export const REPLACED = 'replaced';

/** A user's file is never deleted. This is a place for it, in a folder beside it. */
export function placeInReplaced(file: string): string {
  const folder = path.join(path.dirname(file), REPLACED);
  makeFolder(folder);
  return unusedName(path.join(folder, path.basename(file)));
}
