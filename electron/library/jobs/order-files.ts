import { ORDER_FILES, limitOf } from '@shared/formats/pack';
import { UnreadableFile } from '@shared/formats/problems';
import type { Item } from '@shared/protocol/order';
import { type GameItem, itemsSchema, loadOptionsSchema } from '@shared/protocol/order';
import { attempt, describeIssues } from '@shared/refusal';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Folders, ownPathOf, whereIs } from '../../storage/folders';
import { isInside } from '../../storage/disk';
import { filesOf, planFile } from './plan';
import type { Readings } from './readings';
import { findNewest } from './shelves';

export interface PackedOrder {
  items: Item[];
  /** The path of each file, by its name in the pack. */
  files: Map<string, string>;
  /** The names of those that could not be packed. */
  missing: string[];
}

type ItemFile = GameItem['files'][number];

function withFiles(
  item: Item,
  ofGame: (file: ItemFile, game: string) => ItemFile,
  ofMedia: (file: string) => string,
): Item {
  if (item.kind === 'game') return { ...item, files: item.files.map((file) => ofGame(file, item.game)) };
  return 'media' in item && item.media !== null ? { ...item, media: ofMedia(item.media) } : item;
}

/** Gives each file of the running order a folder in the pack, with all that it names beside it. */
export function packOrder(folders: Folders, items: readonly Item[], readings: Readings): PackedOrder {
  const files = new Map<string, string>();
  const missing = new Set<string>();
  const shelves = new Map<string, string>();

  const pack = (file: string, along: readonly string[] = []): string => {
    const shelf = shelves.get(file) ?? `${ORDER_FILES}/${shelves.size + 1}`;
    shelves.set(file, shelf);
    const nameOf = (each: string): string =>
      `${shelf}/${path.relative(path.dirname(file), each).replaceAll(path.sep, '/')}`;
    for (const each of [file, ...along]) {
      if (existsSync(each) && limitOf(nameOf(each)) !== undefined) files.set(nameOf(each), each);
      else missing.add(path.basename(each));
    }
    return nameOf(file);
  };

  const packed = new Map<string, ItemFile>();
  const packGameFile = (own: ItemFile, game: string): ItemFile => {
    let file = whereIs(folders, own.path);
    if (!attempt(() => void (file = findNewest(folders, file))).ok) return { ...own, path: pack(file) };
    // Every copy of the program has those.
    if (isInside(folders.shippedData, file)) return own;
    const plan = planFile(folders, { file, game, readings, options: own.options });
    return { path: pack(file, filesOf(plan)), options: loadOptionsSchema.parse(plan.options) };
  };
  // Heats share their files, which are read once.
  const once = (own: ItemFile, game: string): ItemFile => {
    const key = JSON.stringify([own, game]);
    const file = packed.get(key) ?? packGameFile(own, game);
    packed.set(key, file);
    return file;
  };

  return {
    items: items.map((item) => withFiles(item, once, (media) => pack(path.join(folders.data, media)))),
    files,
    missing: [...missing],
  };
}

/** A pack's items, with their files as they will lie in `folder`. Throws UnreadableFile. */
export function unpackOrder(folders: Folders, order: unknown[], folder: string): Item[] {
  const { data, error: fault } = itemsSchema.safeParse(order);
  if (!data) throw new UnreadableFile(`The pack's running order can't be used. ${describeIssues(fault)}`);
  const inFolder = (file: string): string => ownPathOf(folders, path.join(folder, file));
  return data.map((item) =>
    withFiles(
      item,
      (file) => (file.path.includes('/') ? { ...file, path: inFolder(file.path) } : file),
      inFolder,
    ),
  );
}
