import { partition } from 'es-toolkit';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { isOfKind } from '@shared/formats/media';
import { MANIFEST, PLAY_FILES } from '@shared/formats/pack';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import { fingerprint } from '@shared/kit/quiz';
import type { ListedFile } from '@shared/protocol/library';
import { refuse } from '@shared/refusal';
import { convert } from '../../storage/converting/converter';
import { isInside, isSameTime, modifiedAt, namesIn } from '../../storage/disk';
import type { Folders } from '../../storage/folders';
import { parseAs } from '../../storage/json';
import { placeInReplaced, REPLACED } from '../../storage/set-aside';
import { copyWhole, writeWhole } from '../../storage/write-whole';
import { isReport } from '../reports';
import { asLastRead, readAnyFile, type Readings } from './readings';

/** In a shelf of the library: the folder that its files came from. In an unpacked pack: which pack it was. */
export const SOURCE = '.source';
/** Among uploads: a line for each, with its name and digest. */
export const RECEIPT = '.receipt';
/** In a shelf: the digest of each original as it was copied, which tells a changed original from an edited copy. */
const COPIED = '.copied';
const copiedSchema = z.record(z.string(), z.string());
const FROM_A_BROWSER = 'From a browser';
const DATA_FILE = /\.(dat|txt|csv|tsv|ini|xlsx|ods|docx|siq|bigboard)$/i;
const DEEPEST = 3;

type Found = Omit<ListedFile, 'kind' | 'count'>;

const textIn = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, 'utf8') : undefined;
const digestOf = (file: string): string => createHash('sha256').update(readFileSync(file)).digest('hex');

export function sourceOf(shelf: string): string | undefined {
  return textIn(path.join(shelf, SOURCE));
}

function copiedTo(shelf: string): Record<string, string> {
  return parseAs(copiedSchema, textIn(path.join(shelf, COPIED)) ?? '{}') ?? {};
}

/**
 * The library folder that holds the copies from an outside folder. A browser doesn't say where files came
 * from, so uploads go by their contents.
 */
export function shelfFor({ library, incoming }: Folders, folder: string): string {
  if (isInside(incoming, folder)) {
    const uploads = (textIn(path.join(incoming, RECEIPT)) ?? '').split('\n');
    return path.join(library, `${FROM_A_BROWSER} ${fingerprint(uploads.toSorted().join())}`);
  }
  return path.join(
    library,
    `${path.basename(folder).replace(/^\.+/, '').slice(0, 60)} ${fingerprint(folder).slice(0, 6)}`.trim(),
  );
}

export function isInLibrary({ data, shippedData, incoming }: Folders, file: string): boolean {
  return isInside(shippedData, file) || (isInside(data, file) && !isInside(incoming, file));
}

/** A picture or a clip inside a document has a path as if that were a folder. */
export function isZippedIn(document: string, file: string): boolean {
  return path.resolve(path.dirname(file)) === path.resolve(document);
}

/** Where the library keeps a file. One that came `along` with another keeps its place beside that. */
export function keptPathOf(folders: Folders, file: string, along = file): string {
  if (isZippedIn(along, file)) return path.join(folders.unzipped, path.basename(file));
  if (isInLibrary(folders, file)) return file;
  const root = path.dirname(isInside(path.dirname(along), file) ? along : file);
  return path.join(shelfFor(folders, root), path.relative(root, file));
}

/** A copy's original, if the host has gone on working on that since. */
export function newestOf({ library }: Folders, file: string): string {
  if (!isInside(library, file)) return file;
  const [shelf = '', ...rest] = path.relative(library, file).split(path.sep);
  const source = sourceOf(path.join(library, shelf));
  const original = source && path.join(source, ...rest);
  if (!original || (modifiedAt(original) ?? 0) <= (modifiedAt(file) ?? 0) + 1) return file;
  const isUnchanged = digestOf(original) === copiedTo(path.join(library, shelf))[path.join(...rest)];
  return isUnchanged && digestOf(file) !== digestOf(original) ? file : original;
}

/** Whether a file from elsewhere now holds something else than when it was last copied in. */
export function hasOriginalChanged(folders: Folders, file: string): boolean {
  return copiedTo(shelfFor(folders, path.dirname(file)))[path.basename(file)] !== digestOf(file);
}

/** Copies a file from elsewhere, with all that it names. Says what became of each copy that the host had edited. */
export function keepCopies(folders: Folders, chosen: string, all: readonly string[]): string[] {
  const [zipped, files] = partition(all, (file) => isZippedIn(chosen, file));
  if (zipped.length > 0)
    convert(
      'extract',
      chosen,
      zipped.map((file) => path.basename(file)),
      folders.unzipped,
    );
  if (isInLibrary(folders, chosen)) return [];
  const shelf = shelfFor(folders, path.dirname(chosen));
  if (!isInside(folders.incoming, chosen) && !sourceOf(shelf))
    writeWhole(path.join(shelf, SOURCE), path.dirname(chosen));
  return files.flatMap((file) => {
    const kept = keptPathOf(folders, file, chosen);
    if (kept === file || isSameTime(modifiedAt(file), modifiedAt(kept))) return [];
    if (!mediaKindOf(file)) return keepEditable(folders, file, kept);
    copyWhole(file, kept);
    return [];
  });
}

/** An edited copy gives way only to an original that has changed, and whatever is written over is set aside first. */
function keepEditable({ library }: Folders, file: string, kept: string): string[] {
  const shelf = path.join(library, path.relative(library, kept).split(path.sep)[0] ?? '');
  const [copied, name] = [copiedTo(shelf), path.relative(shelf, kept)];
  const original = digestOf(file);
  const copy = existsSync(kept) ? digestOf(kept) : original;
  if (copy !== original && original === copied[name])
    return [`This is the original of ${path.basename(file)}. The copy that you edited is still in Files.`];
  const aside = copy === original ? undefined : placeInReplaced(kept);
  if (aside) copyWhole(kept, aside);
  copyWhole(file, kept);
  writeWhole(path.join(shelf, COPIED), JSON.stringify({ ...copied, [name]: original }));
  return aside && copy !== copied[name]
    ? [
        `The original of ${path.basename(file)} has changed, and takes the place of the copy that you edited. That is now ${aside}.`,
      ]
    : [];
}

function filesUnder(folder: string, depth: number): string[] {
  return namesIn(folder)
    .filter(
      (name) =>
        !/^(\.|~\$)/.test(name) && name !== REPLACED && !mediaKindOf(name) && !isOfKind(name, 'fonts'),
    )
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
      filesUnder(folders.data, 1).filter((file) => DATA_FILE.test(file) && !isReport(file)),
    ),
    // The latest first, since a name alone finds the first of that name.
    ...foldersIn(folders.library)
      .toSorted((a, b) => (modifiedAt(b) ?? 0) - (modifiedAt(a) ?? 0))
      .flatMap((shelf) => {
        const source = sourceOf(shelf);
        return on(
          source ? `from ${path.basename(source) || source}` : 'from a browser',
          filesUnder(shelf, DEEPEST),
        );
      }),
    ...foldersIn(folders.packs).flatMap((pack) =>
      on(
        `pack ${path.basename(pack)}`,
        filesUnder(pack, DEEPEST).filter((file) => !isInside(path.join(pack, PLAY_FILES), file)),
      ),
    ),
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
