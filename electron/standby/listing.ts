import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { chunk } from 'es-toolkit';
import { MEDIA_KINDS } from '@shared/formats/media';
import type { Listed } from './messages';

const AT_ONCE = 64;
/** The folders in the order that a standby fetches them: what the scores and the questions need first, then the media. */
const FOLDERS = ['banks', 'library', 'boards', 'packs', 'chosen', 'unzipped', ...MEDIA_KINDS];
/** Matches the hidden files that aren't copied, because they are half written or belong to one disk. */
const PASSING = /(^|\/)\.(?!(source|copied|summary)$)/;

export const slashed = (file: string): string => file.replaceAll(path.sep, '/');
export const isJournal = (file: string): boolean => /^(seasons|evenings)\/.*\.jsonl$/.test(file);

/** A season's file is named after its id, and each of its evenings' folders ends with that id. */
export const seasonOfJournal = (file: string): string =>
  /(\w+)(\.jsonl)?$/.exec(file.split('/')[1] ?? '')?.[1] ?? '';

/** Whether a path from the other computer stays inside the folders that a standby copies. */
export function isCopied(file: string): boolean {
  const [top = '', ...rest] = file.split('/');
  return (
    ['seasons', 'evenings', ...FOLDERS].includes(top) &&
    rest.length > 0 &&
    rest.every((part) => part !== '' && !part.includes('\\')) &&
    !PASSING.test(file)
  );
}

/** The files that a standby needs: these seasons and evenings, and the host's library. */
export async function listFiles(data: string, seasons: string[], evenings: string[]): Promise<Listed[]> {
  const names = seasons.map((id) => `seasons/${id}.jsonl`);
  for (const folder of [...evenings.toReversed().map((id) => `evenings/${id}`), ...FOLDERS])
    for (const name of await readdir(path.join(data, folder), { recursive: true }).catch(() => []))
      names.push(`${folder}/${slashed(name)}`);

  const listed: Listed[] = [];
  for (const files of chunk(names.filter(isCopied), AT_ONCE)) {
    const found = await Promise.all(files.map((file) => stat(path.join(data, file)).catch(() => undefined)));
    for (const [index, file] of files.entries()) {
      const stats = found[index];
      if (stats?.isFile()) listed.push({ file, size: stats.size, mtimeMs: stats.mtimeMs });
    }
  }
  return listed;
}
