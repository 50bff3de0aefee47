import { existsSync } from 'node:fs';
import path from 'node:path';
import { readFile, type FileFormat, type Library, type ListedFile } from '@shared/formats/files';
import type { Folders } from './folders';
import { namesIn } from './library';

const DATA_FILE = /\.(dat|txt|csv|tsv|ini)$/i;

/** The files that the chooser offers: the user's own, then the shipped ones. */
export function listFiles(folders: Folders, library: Library, formats: readonly FileFormat[]): ListedFile[] {
  return [folders.boards, folders.data, folders.shippedData].flatMap((folder) =>
    namesIn(folder)
      .filter((name) => DATA_FILE.test(name))
      .map((name) => {
        const file = path.join(folder, name);
        const { kind, items } = readFile(file, library, formats);
        return {
          path: file,
          name,
          kind: kind ?? 'unknown',
          count: items.length,
          shipped: folder === folders.shippedData,
        };
      }),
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
