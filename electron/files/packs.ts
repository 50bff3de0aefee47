import path from 'node:path';
import { optionsAfter } from '@shared/engine/new-game';
import type { FileReport, Library } from '@shared/formats/files';
import { MEDIA_KINDS } from '@shared/formats/media';
import { mediaKindOf, type Pack, writePack } from '@shared/formats/pack';
import { error, UnreadableFile } from '@shared/formats/problems';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { sum } from '@shared/lists';
import { describeIssues, refuse } from '@shared/refusal';
import { causeOf } from '../storage/failures';
import { readLimited } from '../storage/library';
import { unusedName } from '../storage/show-files';
import { writeWhole } from '../storage/write-whole';
import type { FileContext } from './context';
import { type Plan, readForGame } from './plan';

/** A pack's files can name one another, and nothing else on the disk. */
function libraryOf({ files }: Pack): Library {
  const read = (name: string, mostBytes?: number): Uint8Array => {
    const bytes = files.get(name);
    if (!bytes) throw new UnreadableFile('It is not in the pack.');
    return bytes.subarray(0, mostBytes);
  };
  return {
    read,
    shipped: (name) => name,
    sizeOf: (name) => read(name).length,
    beside: (_path, wanted) => [...files.keys()].find((name) => name.toLowerCase() === wanted.toLowerCase()),
  };
}

function unpack({ folders, media }: FileContext, name: string, { files }: Pack): void {
  const folder = unusedName(
    path.join(folders.packs, path.parse(name).name.replace(/[^\p{L}\p{N} _-]/gu, '_')),
  );
  for (const [entry, bytes] of files) {
    const file = path.join(folder, entry);
    try {
      writeWhole(file, bytes);
    } catch (failure) {
      refuse(`The show's files are loaded, but ${entry} could not be unpacked: ${causeOf(failure)}.`);
    }
    const kind = mediaKindOf(entry);
    if (kind) media.assign(kind, path.parse(entry).name, file);
  }
}

export function planPack(context: FileContext, packFile: string, pack: Pack): Plan {
  const name = path.basename(packFile);
  const { game } = context.dispatcher.show;
  const { manifest } = pack;
  const own: FileReport = { path: packFile, name, kind: 'pack', count: pack.files.size, problems: [] };
  const options = game.options?.schema.safeParse(manifest.options);
  if (manifest.game !== game.id)
    own.problems.push(error(1, `This pack is for another game, ${manifest.game}.`));
  else if (options?.error)
    own.problems.push(error(1, `The pack's options can't be used. ${describeIssues(options.error)}`));
  if (own.problems.length > 0) return { reports: [own], loads: [] };

  const library = libraryOf(pack);
  const loads = manifest.load.map((file) => readForGame(game, file, library));
  return {
    reports: [own, ...loads.flatMap(({ reports }) => reports)],
    // The options come first, since they say how a board is dressed.
    loads: loads.every(({ call }) => call)
      ? [{ reports: [], call: options && { id: 'options.set', args: { options: options.data } } }, ...loads]
      : [],
    finish() {
      context.settings.update(manifest.look);
      unpack(context, name, pack);
    },
  };
}

export function makePack({ dispatcher: { show }, folders, media, settings }: FileContext): Uint8Array {
  const { game, state, questions } = show;
  const { files = {}, load = [] } = game.files?.pack(state, questions) ?? {};
  const { title, holdingText } = settings.value;
  const all = new Map<string, Uint8Array>(
    Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]),
  );
  media.scan();
  for (const kind of MEDIA_KINDS) {
    for (const [slot, { name }] of Object.entries(media.files[kind]))
      all.set(
        `${kind}/${slot}${path.extname(name)}`,
        readLimited(path.join(folders[kind], name), LIMITS.mediaFileBytes),
      );
  }
  // With room for the zip file's own lists.
  if (sum([...all.values()].map(({ length }) => length)) > LIMITS.packBytes * 0.99)
    refuse(
      `The sounds and pictures are more than the ${formatMegabytes(LIMITS.packBytes)} that a pack can hold.`,
    );
  return writePack({
    files: all,
    manifest: {
      game: game.id,
      load,
      options: { ...optionsAfter(game, state) },
      look: { title, holdingText },
    },
  });
}
