import { sum } from 'es-toolkit';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { GameState } from '@shared/engine/game';
import type { FileLoad } from '@shared/formats/file-load';
import type { Library } from '@shared/formats/files';
import { MEDIA_KINDS } from '@shared/formats/media';
import { isPlainName } from '@shared/formats/names';
import { EXHIBITS, type Manifest, type PackEntry } from '@shared/formats/pack';
import { quote, UnreadableFile } from '@shared/formats/problems';
import { shippedQuestions } from '@shared/formats/questions';
import { findGame, gameCalled } from '@shared/games';
import { formatNumber } from '@shared/kit/money';
import { idOf, type Question, type QuestionBank } from '@shared/kit/quiz';
import { formatMegabytes, LIMITS } from '@shared/limits';
import type { Item } from '@shared/protocol/order';
import { describeIssues, refuse } from '@shared/refusal';
import { DISK, diskLibrary } from '../../storage/disk';
import type { Folders } from '../../storage/folders';
import { unusedName } from '../../storage/set-aside';
import { writeWhole } from '../../storage/write-whole';
import { MediaLibrary } from '../media-library';
import { packOrder, unpackOrder } from './order-files';
import { isUnpacked, openPack, type Pack, unpack, writePack } from './pack-file';
import { banksToKeep, type Plan, refusedPlan, type Wanted } from './plan';
import type { Readings } from './readings';
import { saveLarge } from './saving';
import { SOURCE, sourceOf } from './shelves';

/** A pack's files, as they will lie in `folder`. They can name one another, and nothing else on the disk. */
function libraryOf({ entries, texts }: Pack, folder: string): Library {
  const byName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const entryAt = (file: string): PackEntry => {
    const entry = byName.get(path.relative(folder, file).replaceAll(path.sep, '/').toLowerCase());
    if (!entry) throw new UnreadableFile('It is not in the pack.');
    return entry;
  };
  return {
    shipped: (name) => path.join(folder, name),
    sizeOf: (file) => entryAt(file).bytes,
    read: (file, mostBytes) =>
      existsSync(file)
        ? DISK.read(file, mostBytes)
        : (texts.get(entryAt(file).name) ?? new Uint8Array()).subarray(0, mostBytes),
    beside(_file, wanted) {
      const entry = byName.get(wanted.toLowerCase());
      return entry && path.join(folder, entry.name);
    },
  };
}

/** The one that this very pack was unpacked to before, or a new one. */
function folderFor({ packs }: Folders, file: string, { stamp }: Pack): string {
  if (isUnpacked(file)) return path.dirname(file);
  const name = path.parse(file).name.replace(/[^\p{L}\p{N} _-]/gu, '_');
  return unusedName(path.join(packs, name), (folder) => !existsSync(folder) || sourceOf(folder) === stamp);
}

/** A pack holds our questions if its maker loaded none, and those must not take the place of the host's. */
function areOurs({ shippedData }: Folders, { questions }: QuestionBank): boolean {
  const ours = new Set(shippedQuestions(diskLibrary(shippedData)).map(idOf));
  return questions.every((question) => ours.has(idOf(question)));
}

function planOpened(folders: Folders, wanted: Wanted, pack: Pack): Plan {
  const { file } = wanted;
  const { manifest, entries, stamp } = pack;
  const game = findGame(manifest.game);
  if (!game)
    return refusedPlan(
      wanted,
      'pack',
      `This pack is for a game that this version lacks, ${quote(manifest.game)}.`,
    );
  const options = game.options?.schema.safeParse(manifest.options);
  if (options?.error)
    return refusedPlan(wanted, 'pack', `The pack's options can't be used. ${describeIssues(options.error)}`);
  const folder = folderFor(folders, file, pack);
  const library = libraryOf(pack, folder);
  const where = { disk: library, optionsFor: () => ({}), keptPath: (each: string) => each };
  const read = manifest.load
    .flatMap((name) => game.files?.load(path.join(folder, name), library, {}) ?? [])
    .map((load) => ({ load, ...banksToKeep(folders, load, where) }));
  const loads = read.map(({ load, banks }): FileLoad => ({ ...load, banks }));
  const questions = read.find(({ toLend }) => toLend)?.toLend;
  const reports = loads.flatMap((load) => load.reports);
  const name = path.basename(isUnpacked(file) ? folder : file);
  return {
    file,
    game: game.id,
    options: wanted.options,
    reports: [{ path: file, name, kind: 'pack', count: entries.length, problems: [] }, ...reports],
    // The options come first, since they say how a board is dressed.
    loads: loads.every(({ call }) => call)
      ? [{ reports: [], call: options && { id: 'options.set', args: { options: options.data } } }, ...loads]
      : [],
    sources: reports.map((report) => ({ file: report.path, modified: 0 })),
    exhibits: [],
    readings: [],
    toLend: questions && !areOurs(folders, questions) ? questions : undefined,
    pack: {
      manifest,
      folder,
      stamp,
      items: unpackOrder(folders, manifest.order ?? [], folder),
      slots: entries
        .map((entry) => entry.name)
        .filter((each) => MEDIA_KINDS.some((kind) => each.startsWith(`${kind}/`))),
    },
  };
}

export async function planPack(folders: Folders, wanted: Wanted): Promise<Plan> {
  try {
    return planOpened(folders, wanted, await openPack(wanted.file));
  } catch (failure) {
    if (!(failure instanceof UnreadableFile)) throw failure;
    return refusedPlan(wanted, 'pack', failure.message);
  }
}

export async function keepPack(
  _folders: Folders,
  file: string,
  folder: string,
  stamp: string,
): Promise<void> {
  if (isUnpacked(file)) return;
  writeWhole(path.join(folder, SOURCE), stamp);
  await unpack(file, folder);
}

export interface ToPack {
  manifest: Omit<Manifest, 'load'>;
  state: GameState;
  items: readonly Item[];
  readings: Readings;
  /** The banks that the game asks for, by id. The shipped one has none. */
  banks: Map<string | undefined, readonly Question[]>;
}

/** Gives the names of the files that were not there to be packed. */
export async function makePack(
  folders: Folders,
  file: string,
  { manifest, state, banks, items, readings }: ToPack,
): Promise<string[]> {
  const order = packOrder(folders, items, readings);
  const media = new Map(order.files);
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const missing = new Set(order.missing);
  const packed = (question: Question): Question => {
    const { exhibit } = question;
    if (!exhibit) return question;
    const source = exhibit.file && path.join(folders.data, exhibit.file);
    if (!source || !existsSync(source)) return (missing.add(exhibit.name), question);
    const plain = isPlainName(path.basename(source)) ? path.basename(source) : `file${path.extname(source)}`;
    const name =
      names.get(source) ??
      `${EXHIBITS}/${unusedName(plain, (each) => !taken.has(`${EXHIBITS}/${each}`.toLowerCase()))}`;
    names.set(source, name);
    taken.add(name.toLowerCase());
    media.set(name, source);
    return { ...question, exhibit: { ...exhibit, name } };
  };
  const { files = {}, load = [] } =
    gameCalled(manifest.game).files?.pack(state, (bank) => (banks.get(bank?.id) ?? []).map(packed)) ?? {};
  const own = new MediaLibrary(folders).files;
  for (const kind of MEDIA_KINDS)
    for (const [slot, { name }] of Object.entries(own[kind]))
      media.set(`${kind}/${slot}${path.extname(name)}`, path.join(folders[kind], name));

  // With room for the text files and the zip file's own lists.
  if (sum([...media.values()].map(DISK.sizeOf)) > LIMITS.packBytes - LIMITS.packTextBytes)
    refuse(
      `The sounds, pictures and clips are more than the ${formatMegabytes(LIMITS.packBytes)} that a pack can hold.`,
    );
  if (media.size + Object.keys(files).length >= LIMITS.packFiles)
    refuse(`A pack holds at most ${formatNumber(LIMITS.packFiles)} files.`);
  await saveLarge(folders, file, (to) =>
    writePack(to, { ...manifest, load, order: order.items }, files, media),
  );
  return [...missing];
}
