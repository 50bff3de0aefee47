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
    packs: path.join(data, 'packs'),
    incoming: path.join(data, '.incoming'),
    shows: path.join(data, 'shows'),
  };
}
