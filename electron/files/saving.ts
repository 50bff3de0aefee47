import { copyFileSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { Refusal, refuse } from '@shared/refusal';
import { causeOf } from '../storage/failures';
import type { Folders } from '../storage/folders';
import { unusedName } from '../storage/show-files';
import { SpareCopies } from '../storage/spare-copies';
import { writeWhole } from '../storage/write-whole';

/** Where a path leads, through any links, also if the file isn't there yet. */
function realPath(file: string): string {
  return existsSync(file)
    ? realpathSync(file)
    : path.join(realpathSync(path.dirname(file)), path.basename(file));
}

/** Writes whole or not at all, and never over what came with the program. */
export function saveFile(
  { folders, spares }: { folders: Folders; spares?: Pick<SpareCopies, 'remember'> },
  file: string,
  content: string | Uint8Array,
  keepOld = false,
): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    const inFolder = path.dirname(realPath(file));
    if ([folders.shippedData, folders.shippedSounds].some((shipped) => inFolder === realpathSync(shipped)))
      refuse("That is among the program's own files. Save it in your folder.");
    if (keepOld && existsSync(file)) {
      const aside = path.join(path.dirname(file), 'replaced');
      mkdirSync(aside, { recursive: true });
      copyFileSync(file, unusedName(path.join(aside, path.basename(file))));
    }
    writeWhole(file, content);
    spares?.remember(file, Buffer.from(content));
  } catch (failure) {
    throw failure instanceof Refusal ? failure : new Refusal(`The file was not saved: ${causeOf(failure)}.`);
  }
}
