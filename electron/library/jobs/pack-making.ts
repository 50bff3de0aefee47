import { memoize } from 'es-toolkit';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type PackedBooks, withPaths } from '@shared/evening/evenings/packing';
import { filesFor } from '@shared/evening/plan/files';
import {
  checkEntries,
  MEDIA_FOLDER,
  limitOf,
  type Manifest,
  MANIFEST,
  ORDER_FILES,
  PLAY_FILES,
  writeManifest,
} from '@shared/formats/pack';
import { GAMES } from '@shared/games';
import { formatNumber } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import { loadOptionsSchema } from '@shared/protocol/order';
import { refuse } from '@shared/refusal';
import { DISK, isInside, namesIn } from '../../storage/disk';
import { type Folders, mediaPath, storedPath } from '../../storage/folders';
import { parseAs } from '../../storage/json';
import { bankSchema } from '../question-store';
import { writePack } from './pack-file';
import { filesOf, planFile, type FileToRead } from './plan';
import type { Readings } from './readings';
import { saveLarge } from './saving';
import { isZippedIn } from './shelves';

export interface ToPack extends Pick<Manifest, 'show' | 'reducedFlashing'> {
  /** The paths in the plan are absolute, except those of built-in files. */
  books: PackedBooks;
  readings: Readings;
  /** The text of each show's journal, by its name. */
  journals: Map<string, string>;
}

/** The files that go into a pack. */
class Contents {
  /** The path of each, by its name in the pack. */
  readonly files = new Map<string, string>();
  readonly texts: Record<string, string> = {};
  /** The names of those that could not be packed. */
  readonly missing = new Set<string>();
  readonly #shelves = new Map<string, string>();

  add(name: string, file: string): string {
    if (existsSync(file) && limitOf(name) !== undefined) this.files.set(name, file);
    else this.missing.add(path.basename(file));
    return name;
  }

  /** Packs a file in a folder of its own, with the files that it names at the same relative paths. */
  addWith(file: string, along: readonly string[] = []): string {
    const shelf = this.#shelves.get(file) ?? `${ORDER_FILES}/${this.#shelves.size + 1}`;
    this.#shelves.set(file, shelf);
    let root = path.dirname(file);
    while (along.some((each) => !isInside(root, each)) && root !== path.dirname(root))
      root = path.dirname(root);
    const nameOf = (each: string): string =>
      `${shelf}/${path.relative(root, each).replaceAll(path.sep, '/')}`;
    for (const each of along) this.add(nameOf(each), each);
    return this.add(nameOf(file), file);
  }
}

function packPlan(folders: Folders, { books, readings }: ToPack, contents: Contents): PackedBooks['plan'] {
  // Heats share their files, which are read once.
  const read = memoize((key: string) =>
    planFile(folders, { ...(JSON.parse(key) as Omit<FileToRead, 'readings'>), readings }),
  );
  return withPaths(books.plan, {
    ofItem: (file) => contents.addWith(file),
    ofSlot: (file, slot) => contents.add(slot + path.extname(file).toLowerCase(), file),
    ofGame(ref, game) {
      // Built-in files aren't packed, since every copy of the program has them.
      if (isInside(folders.shippedData, ref.path)) return { ...ref, path: storedPath(folders, ref.path) };
      const reader = game ?? GAMES.find((each) => filesFor(each, [ref]).length > 0)?.id ?? GAMES[0].id;
      const plan = read(JSON.stringify({ file: ref.path, game: reader, options: ref.options }));
      const along = filesOf(plan).filter(
        (file) => !isInside(folders.shippedData, file) && !isZippedIn(ref.path, file),
      );
      for (const name of plan.absent) contents.missing.add(name);
      return {
        ...ref,
        path: contents.addWith(ref.path, along),
        options: loadOptionsSchema.parse(plan.options),
      };
    },
  });
}

/**
 * Adds the shows, their banks, and those banks' pictures and clips. Returns the names of the pictures and
 * clips in the pack.
 */
function packPlay(
  folders: Folders,
  journals: ToPack['journals'],
  contents: Contents,
): Record<string, string> {
  const media: Record<string, string> = {};
  for (const [name, text] of journals) contents.texts[`${PLAY_FILES}/shows/${name}`] = text;
  const named = new Set(
    [...journals.values()].flatMap((text) =>
      Array.from(text.matchAll(/"([\da-z]{1,20})"/g), ([, id]) => `${id}.json`),
    ),
  );
  const folder = path.join(folders.data, 'banks');
  for (const name of namesIn(folder).filter((each) => named.has(each))) {
    const { questions } = parseAs(bankSchema, readFileSync(path.join(folder, name), 'utf8')) ?? {
      questions: [],
    };
    contents.texts[`${PLAY_FILES}/banks/${name}`] = JSON.stringify(questions);
    for (const { exhibit } of questions) {
      const file = mediaPath(folders, exhibit?.file);
      if (file && exhibit?.file)
        media[exhibit.file] ??= contents.add(
          `${PLAY_FILES}/${MEDIA_FOLDER}/${contents.files.size + contents.missing.size}${path.extname(file)}`,
          file,
        );
    }
  }
  return media;
}

/** Returns the names of the files that were not there to be packed. */
export async function makePack(folders: Folders, file: string, wanted: ToPack): Promise<string[]> {
  const { show, reducedFlashing, books, journals } = wanted;
  const contents = new Contents();
  const plan = packPlan(folders, wanted, contents);
  const play = books.play && { ...books.play, media: packPlay(folders, journals, contents) };
  const manifest = { show, reducedFlashing, plan, season: books.season, play };
  const { files, texts } = contents;
  const entries = [
    ...[...files].map(([name, source]) => ({ name, bytes: DISK.sizeOf(source) })),
    ...Object.entries({ ...texts, [MANIFEST]: writeManifest(manifest) }).map(([name, text]) => ({
      name,
      bytes: Buffer.byteLength(text),
    })),
  ];
  // Refuse to make a pack that could not be loaded.
  if (entries.length > LIMITS.packFiles)
    refuse(`A pack holds at most ${formatNumber(LIMITS.packFiles)} files.`);
  checkEntries(entries);
  await saveLarge(folders, file, (to) => writePack(to, manifest, texts, files));
  return [...contents.missing];
}
