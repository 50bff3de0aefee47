import { uniqBy } from 'es-toolkit';
import type { LoadedFile } from '@shared/evening/play/play';
import type { Tonight } from '@shared/evening/tonight';
import { fileName } from '@shared/formats/files';
import { Memo } from '@shared/memo';
import { nameOfFile } from '@shared/protocol/file-refs';
import { checksumOf, isInside, isSameTime, modifiedAt } from '../storage/disk';
import { type Folders, fullPath } from '../storage/folders';

// A show keeps its own copy of each file. Its row says where those came from, which is how it learns that one has moved on.

export function loadedIn({ home, showName }: Tonight): LoadedFile[] {
  return home.rowOf(showName).material?.loaded ?? [];
}

/** Each file once, as it was loaded last. */
export function latestOfEach(loaded: readonly LoadedFile[]): LoadedFile[] {
  return uniqBy(loaded.toReversed(), ({ file }) => fileName(file).toLowerCase()).toReversed();
}

const checksums = new Map<string, Memo<number | undefined>>();

/** A file whose time is another may only have been copied, with the whole folder. */
function hasOtherBytes(file: string, { checksum }: LoadedFile): boolean {
  const memo = checksums.get(file) ?? new Memo();
  checksums.set(file, memo);
  return checksum === undefined || checksum !== memo.of([modifiedAt(file)], () => checksumOf(file));
}

/** Whether it has been saved again since it was loaded, where it came from or in the library. */
export function hasChanged(folders: Folders, loaded: LoadedFile): boolean {
  const [file, kept] = [fullPath(folders, loaded.file), fullPath(folders, loaded.kept ?? loaded.file)];
  const { modified } = loaded;
  return (
    !isInside(folders.shippedData, file) &&
    ((!isSameTime(modified, modifiedAt(file) ?? modified) && hasOtherBytes(file, loaded)) ||
      ((modifiedAt(kept) ?? 0) > modified + 1 && hasOtherBytes(kept, loaded)))
  );
}

/** Those that the running show still plays with. A later file can have taken the place of one. */
export function loadedInUse(tonight: Tonight): LoadedFile[] {
  const { game, state } = tonight.show;
  const names = [...(game.files?.inUse(state) ?? []).map(({ name }) => name), game.files?.defaults ?? ''];
  return loadedIn(tonight).filter(({ file }) =>
    names.some((name) => name.toLowerCase() === nameOfFile({ path: file }).toLowerCase()),
  );
}
