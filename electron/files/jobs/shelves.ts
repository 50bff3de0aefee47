import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { MANIFEST } from '@shared/formats/pack';
import { exhibitKindOf } from '@shared/formats/questions/exhibits';
import { fingerprint } from '@shared/kit/quiz';
import type { ListedFile } from '@shared/protocol/library';
import { refuse } from '@shared/refusal';
import type { Folders } from '../../storage/folders';
import { isInside, isSameTime, modifiedAt, namesIn } from '../../storage/library';
import { placeInReplaced, REPLACED } from '../../storage/set-aside';
import { copyWhole, writeWhole } from '../../storage/write-whole';
import { asLastRead, readAnyFile, type Readings } from './readings';

/** In a shelf of the library: the folder that its files came from. In an unpacked pack: which pack it was. */
export const SOURCE = '.source';
const FROM_A_BROWSER = 'From a browser';
const DATA_FILE = /\.(dat|txt|csv|tsv|ini|xlsx|bigboard)$/i;
const DEEPEST = 3;

type Found = Omit<ListedFile, 'kind' | 'count'>;

export function sourceOf(shelf: string): string | undefined {
  const file = path.join(shelf, SOURCE);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** The folder of the library that stands for one elsewhere. */
export function shelfFor({ library, incoming }: Folders, folder: string): string {
  if (isInside(incoming, folder)) return path.join(library, FROM_A_BROWSER);
  return path.join(
    library,
    `${path.basename(folder).replace(/^\.+/, '').slice(0, 60)} ${fingerprint(folder).slice(0, 6)}`.trim(),
  );
}

export function isInLibrary({ data, shippedData, incoming }: Folders, file: string): boolean {
  return isInside(shippedData, file) || (isInside(data, file) && !isInside(incoming, file));
}

/** Where the library keeps a file. One that came `along` with another keeps its place beside that. */
export function keptPathOf(folders: Folders, file: string, along = file): string {
  if (isInLibrary(folders, file)) return file;
  const root = path.dirname(isInside(path.dirname(along), file) ? along : file);
  return path.join(shelfFor(folders, root), path.relative(root, file));
}

/** A copy's original, if the host has gone on working on that since. */
function newestOf({ library }: Folders, file: string): string {
  if (!isInside(library, file)) return file;
  const [shelf = '', ...rest] = path.relative(library, file).split(path.sep);
  const source = sourceOf(path.join(library, shelf));
  const original = source && path.join(source, ...rest);
  return original && (modifiedAt(original) ?? 0) > (modifiedAt(file) ?? 0) + 1 ? original : file;
}

/** Copies a file from elsewhere, with all that it names. A copy that is written over is set aside first. */
export function keepCopies(folders: Folders, chosen: string, files: readonly string[]): void {
  if (isInLibrary(folders, chosen)) return;
  const shelf = shelfFor(folders, path.dirname(chosen));
  if (!isInside(folders.incoming, chosen) && !sourceOf(shelf))
    writeWhole(path.join(shelf, SOURCE), path.dirname(chosen));
  for (const file of files) {
    const kept = keptPathOf(folders, file, chosen);
    if (kept === file || isSameTime(modifiedAt(file), modifiedAt(kept))) continue;
    if (existsSync(kept) && !exhibitKindOf(file) && !readFileSync(kept).equals(readFileSync(file)))
      copyWhole(kept, placeInReplaced(kept));
    copyWhole(file, kept);
  }
}

function filesUnder(folder: string, depth: number): string[] {
  return namesIn(folder)
    .filter((name) => !/^(\.|~\$)/.test(name) && name !== REPLACED && !exhibitKindOf(name))
    .flatMap((name) => {
      const file = path.join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats?.isDirectory()) return depth > 1 ? filesUnder(file, depth - 1) : [];
      return stats?.isFile() ? file : [];
    });
}

/** The user's own files, those from elsewhere, those of packs, then the shipped ones. */
function everyFile(folders: Folders): Found[] {
  const foldersIn = (parent: string): string[] => namesIn(parent).map((name) => path.join(parent, name));
  const on = (shelf: string, files: string[]): Found[] =>
    files.map((file) => ({
      name: path.basename(path.basename(file) === MANIFEST ? path.dirname(file) : file),
      path: file,
      shelf,
      shipped: isInside(folders.shippedData, file),
    }));
  return [
    ...on('yours', filesUnder(folders.boards, DEEPEST)),
    // A bank can be called anything, but the top of the folder holds the program's own records too.
    ...on(
      'yours',
      filesUnder(folders.data, 1).filter((file) => DATA_FILE.test(file)),
    ),
    ...foldersIn(folders.library).flatMap((shelf) => {
      const source = sourceOf(shelf);
      return on(
        source ? `from ${path.basename(source) || source}` : 'from a browser',
        filesUnder(shelf, DEEPEST),
      );
    }),
    ...foldersIn(folders.packs).flatMap((pack) => on(`pack ${path.basename(pack)}`, filesUnder(pack, 1))),
    ...on('ours', filesUnder(folders.shippedData, 1)),
  ];
}

/** By its path or its name. Only what the library lists is found, so that a remote host can't read the whole disk. */
export function findListed(folders: Folders, wanted: string): string {
  const all = everyFile(folders);
  const found =
    all.find((each) => each.path === wanted) ??
    all.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  return found?.path ?? refuse(`${wanted} is neither in your folder nor a shipped file.`);
}

export function findNewest(folders: Folders, wanted: string): string {
  return newestOf(folders, findListed(folders, wanted));
}

export interface Stamped extends ListedFile {
  stamp: string;
}

/** Reads only the files that are not among the `known` ones as they stand. */
export async function listFiles(
  folders: Folders,
  known: readonly Stamped[],
  readings: Readings,
): Promise<Stamped[]> {
  const listed: Stamped[] = [];
  for (const found of everyFile(folders)) {
    const stamp = JSON.stringify([
      found.path,
      modifiedAt(found.path),
      readings.find(({ file }) => file === found.path),
    ]);
    const read = async (): Promise<Stamped> => {
      const { kind, items } = await readAnyFile(found.path, asLastRead(readings, found.path, found.path, {}));
      return { ...found, stamp, kind: kind ?? 'unknown', count: items.length };
    };
    listed.push(known.find((each) => each.stamp === stamp) ?? (await read()));
  }
  return listed;
}
