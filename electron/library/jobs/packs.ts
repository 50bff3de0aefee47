import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { booksIn, type PackedBooks, withPaths } from '@shared/evening/evenings/packing';
import { readFile, sniff } from '@shared/formats/files';
import { type Manifest, PLAY_FILES } from '@shared/formats/pack';
import { quote, UnreadableFile, warning } from '@shared/formats/problems';
import { QUESTION_FORMATS, SHIPPED_QUESTIONS } from '@shared/formats/questions';
import { ALL_FORMATS, findGame } from '@shared/games';
import { type Question, type QuestionBank, questionSchema } from '@shared/kit/quiz';
import { SHIPPED } from '@shared/protocol/file-refs';
import { describeIssues } from '@shared/refusal';
import { DISK, namesIn } from '../../storage/disk';
import { type Folders, storedPath } from '../../storage/folders';
import { frame, unframe } from '../../storage/line-frame';
import { unusedName } from '../../storage/set-aside';
import { writeWhole } from '../../storage/write-whole';
import { isUnpacked, openPack, unpack } from './pack-file';
import { type Plan, refusedPlan, type FileToRead } from './plan';
import { SOURCE } from './shelves';

/** A pack's evening, with its files in the user's folder. */
export interface Unpacked extends PackedBooks {
  /** The text of each show's journal, by its name. */
  journals: Map<string, string>;
  banks: QuestionBank[];
}

const MOST_LOST_NAMED = 5;

/** Throws UnreadableFile for a pack that this version can't play. */
function checkGames({ show }: Manifest, { plan }: PackedBooks): void {
  const plays = [
    show,
    ...Object.values(plan.items ?? {}).flatMap((item) => (item?.kind === 'game' ? item : [])),
  ];
  for (const { game: id, mode, options } of plays) {
    const game = findGame(id);
    if (!game || (mode !== undefined && !Object.hasOwn(game.modes, mode)))
      throw new UnreadableFile(
        `This pack is for a game that this version lacks, ${quote([id, mode ?? []].flat().join(', '))}.`,
      );
    const fault = game.options?.schema.safeParse(options).error;
    if (fault) throw new UnreadableFile(`The pack's options can't be used. ${describeIssues(fault)}`);
  }
}

export async function planPack(wanted: FileToRead): Promise<Plan> {
  const { file } = wanted;
  try {
    const { manifest, entries, stamp } = await openPack(file);
    const lost: string[] = [];
    checkGames(manifest, booksIn(manifest, lost));
    const problems =
      lost.length > 0
        ? [warning(1, `This can't be used, and is left out: ${lost.slice(0, MOST_LOST_NAMED).join(', ')}.`)]
        : [];
    const name = path.basename(isUnpacked(file) ? path.dirname(file) : file);
    return {
      ...refusedPlan(wanted, 'pack', ''),
      reports: [{ path: file, name, kind: 'pack', count: entries.length, problems }],
      pack: { manifest, stamp },
    };
  } catch (failure) {
    if (!(failure instanceof UnreadableFile)) throw failure;
    return refusedPlan(wanted, 'pack', failure.message);
  }
}

/** Each load gets a new folder, so that editing one evening's file changes no other evening's. */
function folderFor({ packs }: Folders, file: string): string {
  const name = path.parse(file).name.replace(/[^\p{L}\p{N} _-]/gu, '_');
  return unusedName(path.join(packs, name), (folder) => !existsSync(folder));
}

/** A pack of an earlier release holds our questions if its maker loaded none, and those suit only the game that they are for. */
function hasOurQuestions({ shippedData }: Folders, file: string): boolean {
  const textsIn = (each: string): string[] =>
    (readFile(each, DISK, QUESTION_FORMATS).items as Question[]).map(({ text }) => text);
  const ours = new Set(
    [SHIPPED_QUESTIONS, 'round1.dat', 'round2.dat'].flatMap((name) => textsIn(path.join(shippedData, name))),
  );
  const texts = textsIn(file);
  return texts.length > 0 && texts.every((text) => ours.has(text));
}

/** Unpacks a pack into a folder of its own, and gives its evening with the paths that its files have there. */
export async function unpackEvening(
  folders: Folders,
  file: string,
  { manifest, stamp }: NonNullable<Plan['pack']>,
): Promise<Unpacked> {
  const folder = isUnpacked(file) ? path.dirname(file) : folderFor(folders, file);
  if (!isUnpacked(file)) {
    writeWhole(path.join(folder, SOURCE), stamp);
    await unpack(file, folder);
  }
  const inFolder = (name: string): string => storedPath(folders, path.join(folder, name));
  const books = booksIn(manifest, []);
  const plan = withPaths(books.plan, {
    ofItem: inFolder,
    ofSlot: inFolder,
    ofGame(ref, game) {
      if (ref.path.startsWith(SHIPPED)) return ref;
      const own = path.join(folder, ref.path);
      const kind = ref.kind ?? sniff(own, DISK, ALL_FORMATS)?.kind;
      const isForOne =
        !game && kind === 'questions' && !ref.path.includes('/') && hasOurQuestions(folders, own);
      return { ...ref, kind, path: inFolder(ref.path), ...(isForOne && { game: manifest.show.game }) };
    },
  });

  const moved = new Map(
    Object.entries(manifest.play?.media ?? {}).map(([old, name]) => [old, inFolder(name)]),
  );
  const withMoved = (json: string): unknown =>
    JSON.parse(json, (_key, value: unknown) => (typeof value === 'string' && moved.get(value)) || value);
  const textsIn = (part: string): [string, string][] =>
    namesIn(path.join(folder, PLAY_FILES, part)).map((name) => [
      name,
      readFileSync(path.join(folder, PLAY_FILES, part, name), 'utf8'),
    ]);
  const reframed = (line: string): string => {
    const json = unframe(line);
    return json === undefined ? line : frame(JSON.stringify(withMoved(json)));
  };
  try {
    return {
      ...books,
      plan: { ...plan, packStamp: stamp },
      journals: new Map(
        textsIn('shows').map(([name, text]) => [
          name,
          text
            .split(/(?<=\n)/)
            .map(reframed)
            .join(''),
        ]),
      ),
      banks: textsIn('banks').map(([name, text]) => ({
        id: path.parse(name).name,
        questions: z.array(questionSchema).parse(withMoved(text)),
      })),
    };
  } catch {
    throw new UnreadableFile("The pack's shows are damaged.");
  }
}
