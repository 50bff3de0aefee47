import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { readFile, sniff, type FileFormat, type Library, type ListedFile } from '@shared/formats/files';
import type { Folders } from './folders';
import { namesIn } from './library';

const DATA_FILE = /\.(dat|txt|csv|tsv|ini|xlsx|bigboard)$/i;
/** Reading more than this just to count it would hold up the show. */
const COUNTED_BYTES = 256 * 1024;

function describe(
  file: string,
  library: Library,
  formats: readonly FileFormat[],
): Pick<ListedFile, 'kind' | 'count'> {
  if (statSync(file).size > COUNTED_BYTES)
    return { kind: sniff(file, library, formats)?.kind ?? 'unknown', count: null };
  const { kind, items } = readFile(file, library, formats);
  return { kind: kind ?? 'unknown', count: items.length };
}

/** The files that the chooser offers: the user's own, those of unpacked packs, then the shipped ones. */
export function listFiles(folders: Folders, library: Library, formats: readonly FileFormat[]): ListedFile[] {
  const unpacked = namesIn(folders.packs).map((name) => path.join(folders.packs, name));
  return [...new Set([folders.boards, folders.data, ...unpacked, folders.shippedData])].flatMap((folder) =>
    namesIn(folder)
      // A bank can be called anything, but the top of the folder holds the program's own records too.
      .filter((name) => (folder === folders.boards ? !name.startsWith('.') : DATA_FILE.test(name)))
      .map((name) => ({ name, path: path.join(folder, name), shipped: folder === folders.shippedData }))
      .filter((file) => existsSync(file.path) && statSync(file.path).isFile())
      .map((file) => ({ ...file, ...describe(file.path, library, formats) })),
  );
}

/** The same path, or with a number added if something is there already. */
export function unusedName(file: string): string {
  const { dir, name, ext } = path.parse(file);
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? file : path.join(dir, `${name} (${copy})${ext}`);
    if (!existsSync(candidate)) return candidate;
  }
}
