import path from 'node:path';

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
  shows: string;
  packs: string;
  /** The latest file that came from a browser. */
  incoming: string;
}

export function foldersOf(appRoot: string, data: string): Folders {
  return {
    pages: path.join(appRoot, 'out/renderer'),
    preload: path.join(appRoot, 'out/preload/preload.cjs'),
    shippedData: path.join(appRoot, 'data'),
    shippedSounds: path.join(appRoot, 'sounds'),
    data,
    boards: path.join(data, 'boards'),
    sounds: path.join(data, 'sounds'),
    pictures: path.join(data, 'pictures'),
    packs: path.join(data, 'packs'),
    incoming: path.join(data, '.incoming'),
    shows: path.join(data, 'shows'),
  };
}
