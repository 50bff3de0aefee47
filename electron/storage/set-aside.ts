import { constants, copyFileSync } from 'node:fs';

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
