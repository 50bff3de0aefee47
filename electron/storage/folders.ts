import path from 'node:path';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import { SHIPPED } from '@shared/protocol/file-refs';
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
  /** The pictures, sounds, fonts and clips that the host has chosen for an evening. */
  chosen: string;
  /** The pictures and clips that were inside documents. */
  unzipped: string;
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
    chosen: path.join(data, 'chosen'),
    unzipped: path.join(data, 'unzipped'),
    incoming: path.join(data, '.incoming'),
  };
}

/**
 * Ignores a failure to make the folder. The dialog then opens elsewhere, so a host can still save from a
 * failing disk.
 */
export function madeIfPossible(folder: string): string {
  try {
    makeFolder(folder);
  } catch {
    // Saving there will say why.
  }
  return folder;
}

/** A path as it is stored, so that it still holds when the user's folder or the program is moved. */
export function storedPath(folders: Folders, file: string): string {
  if (isInside(folders.shippedData, file))
    return SHIPPED + path.relative(folders.shippedData, file).replaceAll(path.sep, '/');
  return isInside(folders.data, file) ? path.relative(folders.data, file).replaceAll(path.sep, '/') : file;
}

export function fullPath({ data, shippedData }: Folders, stored: string): string {
  return stored.startsWith(SHIPPED)
    ? path.join(shippedData, stored.slice(SHIPPED.length))
    : path.resolve(data, stored);
}

/** Where a question's or an item's picture or clip lies. A pack can name any path, so only ours and those in the user's folder count. */
export function mediaPath(folders: Folders, stored: string | undefined): string | undefined {
  if (!stored || path.isAbsolute(stored) || !mediaKindOf(stored)) return undefined;
  const file = fullPath(folders, stored);
  return isInside(folders.data, file) || isInside(folders.shippedData, file) ? file : undefined;
}
