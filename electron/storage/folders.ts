import path from 'node:path';
import { isInside } from './disk';
import { makeFolder } from './make-folder';

export interface Folders {
  /** The built pages. */
  pages: string;
  preload: string;
  shippedData: string;
  shippedSounds: string;
  /** The user's folder, and the folders in it. */
  data: string;
  boards: string;
  sounds: string;
  pictures: string;
  fonts: string;
  clips: string;

  packs: string;
  /** Copies of what was loaded from elsewhere. */
  library: string;
  /** The latest files that came from a browser. */
  incoming: string;
}

/** A packaged program keeps its data and sounds outside its archive, where a file dialog can reach them. */
export function foldersOf(appRoot: string, data: string, shipped = appRoot): Folders {
  return {
    pages: path.join(appRoot, 'out/renderer'),
    preload: path.join(appRoot, 'out/preload/preload.cjs'),
    shippedData: path.join(shipped, 'data'),
    shippedSounds: path.join(shipped, 'sounds'),
    data,
    boards: path.join(data, 'boards'),
    sounds: path.join(data, 'sounds'),
    pictures: path.join(data, 'pictures'),
    fonts: path.join(data, 'fonts'),
    clips: path.join(data, 'clips'),
    packs: path.join(data, 'packs'),
    library: path.join(data, 'library'),
    incoming: path.join(data, '.incoming'),
  };
}

/** A dialog still opens if it isn't, elsewhere, which is how a host saves from a failing disk. */
export function madeIfPossible(folder: string): string {
  try {
    makeFolder(folder);
  } catch {
    // Saving there will say why.
  }
  return folder;
}

/** How an item of the running order names a file: from the user's folder, or by its name alone if it is shipped. */
export function ownPathOf({ data }: Folders, file: string): string {
  return isInside(data, file) ? path.relative(data, file).replaceAll(path.sep, '/') : path.basename(file);
}

/** The other way. A name alone is for the library to find. */
export function whereIs({ data }: Folders, ownPath: string): string {
  return ownPath.includes('/') ? path.join(data, ownPath) : ownPath;
}

const SHIPPED = 'shipped:';

/** A path as it is stored, so that it still holds when the user's folder or the program is moved. */
export function storedPath(folders: Folders, file: string): string {
  if (isInside(folders.shippedData, file)) return SHIPPED + path.basename(file);
  return isInside(folders.data, file) ? ownPathOf(folders, file) : file;
}

export function fullPath({ data, shippedData }: Folders, stored: string): string {
  return stored.startsWith(SHIPPED)
    ? path.join(shippedData, stored.slice(SHIPPED.length))
    : path.resolve(data, stored);
}
