import { zipSync, type Zippable } from 'fflate';
import { z } from 'zod';
import { LIMITS } from '../limits';
import type { BinaryFormat } from './files';
import { MEDIA_EXTENSIONS, MEDIA_KINDS, type MediaKind } from './media';
import { isPlainName } from './names';
import { quote, UnreadableFile } from './problems';
import { isWorkbook } from './xlsx';
import { isZip, unzipWithin, zipHead } from './zip';

export const PACK_EXTENSION = '.bigboard';
const PACK_VERSION = 1;
const MANIFEST = 'pack.json';

const manifestSchema = z.object({
  game: z.string(),
  /** The files to load, in order. Others are found by those. */
  load: z.array(z.string()).max(20),
  options: z.record(z.string(), z.unknown()),
  look: z.object({
    title: z.string().max(LIMITS.titleLength),
    holdingText: z.string().max(LIMITS.titleLength),
  }),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Pack {
  manifest: Manifest;
  /** By name, without the manifest. */
  files: Map<string, Uint8Array>;
}

export function mediaKindOf(name: string): MediaKind | undefined {
  return MEDIA_KINDS.find((kind) => name.startsWith(`${kind}/`));
}

function limitOf(name: string): number {
  // A Mac adds these when it zips a folder.
  if (/^__MACOSX\/|(^|\/)\.DS_Store$/.test(name)) return 0;
  const kind = mediaKindOf(name);
  const fits = kind
    ? MEDIA_EXTENSIONS[kind].includes(name.split('.').at(-1)?.toLowerCase() ?? '')
    : /^[^/]+\.(dat|txt|csv|ini|json)$/i.test(name);
  if (!isPlainName(kind ? name.slice(kind.length + 1) : name) || !fits)
    throw new UnreadableFile(`A show pack can't hold a file called ${quote(name)}.`);
  return kind ? LIMITS.mediaFileBytes : LIMITS.bankBytes;
}

function manifestIn(bytes: Uint8Array | undefined): Manifest {
  if (!bytes)
    throw new UnreadableFile('This is a zip file, but no show pack. Unzip it, and load the files in it.');
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // Reported below, as any other damage.
  }
  if (z.object({ version: z.number().gt(PACK_VERSION) }).safeParse(json).success)
    throw new UnreadableFile('A later version of Big Board made this pack.');
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new UnreadableFile(`The pack's ${MANIFEST} is damaged.`);
  return data;
}

/** Throws UnreadableFile. Nothing touches the disk. */
export function readPack(bytes: Uint8Array): Pack {
  const files = unzipWithin(bytes, LIMITS.packBytes, limitOf);
  const manifest = manifestIn(files.get(MANIFEST));
  const missing = manifest.load.find((name) => !files.has(name));
  if (missing !== undefined) throw new UnreadableFile(`The pack lacks ${quote(missing)}.`);
  files.delete(MANIFEST);
  return { manifest, files };
}

export function writePack({ manifest, files }: Pack): Uint8Array {
  const entries: Zippable = {
    [MANIFEST]: new TextEncoder().encode(JSON.stringify({ version: PACK_VERSION, ...manifest }, null, 2)),
  };
  // Sounds and pictures hardly shrink, and trying would hold up the show.
  for (const [name, bytes] of files) entries[name] = [bytes, { level: mediaKindOf(name) ? 0 : 3 }];
  return zipSync(entries);
}

export const PACK_FORMAT: BinaryFormat<{ name: string; bytes: number }> = {
  kind: 'pack',
  mostBytes: LIMITS.packBytes,
  sheet: {
    columns: () => ['File', 'KB'],
    toRow: ({ name, bytes }) => [name, String(Math.ceil(bytes / 1024))],
  },
  startsLike: (bytes) => isZip(bytes) && (zipHead(bytes).includes(MANIFEST) || !isWorkbook(bytes)),
  readBytes: (bytes) => ({
    items: [...readPack(bytes).files].map(([name, { length }]) => ({ name, bytes: length })),
    problems: [],
  }),
};
