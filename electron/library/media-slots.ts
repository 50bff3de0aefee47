import { readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { isOfKind, MEDIA_EXTENSIONS, MEDIA_KINDS, type MediaKind, slotOf } from '@shared/formats/media';
import { LIMITS } from '@shared/limits';
import { refuse } from '@shared/refusal';
import { causeOf } from '../storage/failures';
import type { Folders } from '../storage/folders';
import { DISK, namesIn, readLimited } from '../storage/disk';
import { placeInReplaced } from '../storage/set-aside';
import { writeWhole } from '../storage/write-whole';

const slotOfFile = (name: string): string => slotOf(path.parse(name).name);

/** The user's sounds or pictures, by their names. */
export function mediaIn(folder: string, kind: MediaKind): string[] {
  return namesIn(folder).filter((name) => isOfKind(name, kind) && !name.startsWith('.'));
}

function moveAside(file: string): void {
  renameSync(file, placeInReplaced(file));
}

export function emptySlot(folders: Folders, kind: MediaKind, slot: string): void {
  for (const name of mediaIn(folders[kind], kind))
    if (slotOfFile(name) === slotOf(slot)) moveAside(path.join(folders[kind], name));
}

/** Copies the file in, so that the show doesn't depend on a memory stick. */
export function fillSlot(folders: Folders, kind: MediaKind, slot: string, source: string): void {
  const name = path.basename(source);
  if (!isOfKind(source, kind)) refuse(`${name} is not one of: ${MEDIA_EXTENSIONS[kind].join(', ')}.`);
  try {
    const bytes = readLimited(source, LIMITS.mediaFileBytes);
    emptySlot(folders, kind, slot);
    writeWhole(path.join(folders[kind], slotOf(slot) + path.extname(source).toLowerCase()), bytes);
  } catch (failure) {
    refuse(`${name} could not be changed over: ${causeOf(failure)}`);
  }
}

/** Makes the user's sounds and pictures those of an unpacked pack, and no others. */
export function fillSlotsFrom(folders: Folders, pack: string): void {
  for (const kind of MEDIA_KINDS) {
    const wanted = new Map(
      mediaIn(path.join(pack, kind), kind).map((name) => [slotOfFile(name), path.join(pack, kind, name)]),
    );
    for (const name of mediaIn(folders[kind], kind)) {
      const [file, ofPack] = [path.join(folders[kind], name), wanted.get(slotOfFile(name))];
      const isSame =
        ofPack &&
        DISK.sizeOf(ofPack) === DISK.sizeOf(file) &&
        readFileSync(ofPack).equals(readFileSync(file));
      if (isSame) wanted.delete(slotOfFile(name));
      else moveAside(file);
    }
    for (const [slot, file] of wanted) fillSlot(folders, kind, slot, file);
  }
}
