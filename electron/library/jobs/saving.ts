import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { isOfKind, MEDIA_EXTENSIONS, type MediaKind } from '@shared/formats/media';
import { isPlainName } from '@shared/formats/names';
import { LIMITS } from '@shared/limits';
import { Refusal, refuse } from '@shared/refusal';
import { readLimited } from '../../storage/disk';
import { causeOf } from '../../storage/failures';
import { type Folders, storedPath } from '../../storage/folders';
import { makeFolder } from '../../storage/make-folder';
import { placeInReplaced } from '../../storage/set-aside';
import { copyWhole, writeLarge, writeWhole } from '../../storage/write-whole';

/** Where a path leads, through any links, also if the file isn't there yet. */
function realPath(file: string): string {
  return existsSync(file)
    ? realpathSync(file)
    : path.join(realpathSync(path.dirname(file)), path.basename(file));
}

/** Refuses to write over a file that came with the program. */
function prepare({ shippedData, shippedSounds }: Folders, file: string): void {
  makeFolder(path.dirname(file));
  const inFolder = path.dirname(realPath(file));
  if ([shippedData, shippedSounds].some((shipped) => inFolder === realpathSync(shipped)))
    refuse("That is among the program's own files. Save it in your folder.");
}

function notSaved(failure: unknown): never {
  throw failure instanceof Refusal ? failure : new Refusal(`The file was not saved: ${causeOf(failure)}.`);
}

/** Writes whole or not at all. */
export function saveFile(
  folders: Folders,
  file: string,
  content: string | Uint8Array,
  keepOld = false,
): void {
  try {
    prepare(folders, file);
    if (keepOld && existsSync(file)) copyWhole(file, placeInReplaced(file));
    writeWhole(file, content);
  } catch (failure) {
    notSaved(failure);
  }
}

export async function saveLarge(
  folders: Folders,
  file: string,
  fill: (to: Writable) => Promise<void>,
): Promise<void> {
  try {
    prepare(folders, file);
    await writeLarge(file, fill);
  } catch (failure) {
    notSaved(failure);
  }
}

/**
 * Copies a picture, sound, font or clip into a folder named by its hash, so that no other file can replace
 * it. Returns the path that a plan stores.
 */
export function keepMedia(folders: Folders, kind: MediaKind, source: string): string {
  const name = path.basename(source);
  if (!isOfKind(source, kind)) refuse(`${name} is not one of: ${MEDIA_EXTENSIONS[kind].join(', ')}.`);
  try {
    const bytes = readLimited(source, LIMITS.mediaFileBytes);
    const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
    const file = path.join(folders.chosen, digest, isPlainName(name) ? name : `file${path.extname(name)}`);
    if (!existsSync(file)) writeWhole(file, bytes);
    return storedPath(folders, file);
  } catch (failure) {
    refuse(`${name} could not be copied: ${causeOf(failure)}`);
  }
}
