import type { Game } from '../../engine/game';
import { type MediaKind, slotOf } from '../../formats/media';
import { fingerprint } from '../../kit/quiz';
import { LIMITS } from '../../limits';
import { nameOfFile, SHARED_KINDS, SHIPPED } from '../../protocol/file-refs';
import type { FileRef, GameItem } from '../../protocol/order';
import type { Edit } from '../book';
import { edit } from '../edits';
import type { Evening } from '../evening';

/** Those of the evening's files that a game loads. */
export function filesFor(game: Game, files: readonly FileRef[]): FileRef[] {
  return files.filter((file) =>
    file.game === undefined
      ? game.files?.formats.some(({ kind }) => kind === file.kind)
      : file.game === game.id,
  );
}

/** Equal for two shows that load the same files in the same way. */
export function keyOfFiles(files: readonly Pick<FileRef, 'path' | 'options'>[]): string {
  return fingerprint(JSON.stringify(files.map(({ path, options }) => [path, options])));
}

/** A part is a list, such as `1,2`. Without one, a file may be for any. */
function covers(wider: string | undefined, part: string | undefined): boolean {
  return wider === undefined || (part?.split(',').every((each) => wider.split(',').includes(each)) ?? false);
}

/** The list with this file last, in place of those that it makes needless. */
function withFile(files: readonly FileRef[], file: FileRef, most: number): FileRef[] {
  const isReplaced = ({
    path,
    kind = path === file.path ? file.kind : undefined,
    part,
    game,
  }: FileRef): boolean =>
    kind === file.kind &&
    ((path === file.path && part === undefined) || covers(file.part, part)) &&
    (file.game ?? game) === game;
  return [...files.filter((each) => !isReplaced(each)), file].slice(-most);
}

/** Gives a file that `game` has read to one item, or with none to the whole evening. */
export function giveFile(
  { plan }: Evening,
  file: FileRef,
  game: string,
  item: GameItem | undefined,
  by: Edit,
): void {
  if (item)
    return plan.change(
      { items: { [item.id]: { ...item, files: withFile(item.files, file, LIMITS.itemFiles) } } },
      by,
    );
  // A built-in file applies only to this game, so that a host can take one game back to its built-in files.
  const isShared = SHARED_KINDS.includes(file.kind) && !file.path.startsWith(SHIPPED);
  plan.change(
    { files: withFile(plan.value.files, isShared ? file : { ...file, game }, LIMITS.eveningFiles) },
    by,
  );
}

/** Takes files out of the evening and out of each of its items. */
export function dropFiles({ plan, items }: Evening, paths: readonly string[], by: Edit): void {
  const without = (files: readonly FileRef[]): FileRef[] =>
    files.filter((file) => !paths.includes(file.path));
  const rows = items.flatMap((item) =>
    item.kind === 'game' ? [[item.id, { ...item, files: without(item.files) }] as const] : [],
  );
  plan.change({ files: without(plan.value.files), items: Object.fromEntries(rows) }, by);
}

/** Puts one of the host's files in a slot. Null restores the built-in file. */
export function setMedia({ plan }: Evening, kind: MediaKind, slot: string, file: string | null): void {
  const label = file === null ? `Ours is used for ${slot}` : `${nameOfFile({ path: file })} was chosen`;
  plan.change({ media: { ...plan.value.media, [`${kind}/${slotOf(slot)}`]: file } }, edit(label));
}
