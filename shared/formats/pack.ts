import { sum } from 'es-toolkit';
import { z } from 'zod';
import { formatMegabytes, LIMITS } from '../limits';
import { isZip } from './content';
import { isOfKind, MEDIA_KINDS } from './media';
import { isPlainName } from './names';
import { upgradedManifest } from './pack-versions';
import { quote, UnreadableFile } from './problems';
import { mediaKindOf, mostBytesOf } from './questions/question-media';
import type { Sheet } from './sheet';

export const PACK_EXTENSION = '.bigboard';
export const MANIFEST = 'pack.json';
/** The folder of the questions' pictures and clips. */
export const MEDIA_FOLDER = 'media';
/** The folder for the files that games and items use. Each game or item has its own subfolder. */
export const ORDER_FILES = 'order';
/** The folder of the shows that have been played, with their banks and those banks' media. */
export const PLAY_FILES = 'play';
const PACK_VERSION = 3;
const DEEPEST_IN_ORDER = 8;

/** The app validates these later, in the same way as its own stored files. */
const book = z.record(z.string(), z.unknown());

const manifestSchema = z.object({
  /** The game that the evening opens with, unless the pack includes play to resume. */
  show: z.object({
    game: z.string(),
    mode: z.string().optional(),
    names: z.array(z.string()).optional(),
    options: book,
  }),
  reducedFlashing: z.boolean().default(false),
  /** Paths in the plan refer to files inside the pack. */
  plan: book,
  season: book.default({}),
  play: z
    .object({
      book,
      asked: z.array(z.string()),
      /** Maps each picture's or clip's path, as the shows and banks know it, to its name in the pack. */
      media: z.record(z.string(), z.string()),
    })
    .optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface PackEntry {
  name: string;
  bytes: number;
}

export const PACK_SHEET: Sheet<PackEntry> = {
  columns: () => ['File', 'KB'],
  toRow: ({ name, bytes }) => [name, String(Math.ceil(bytes / 1024))],
};

/** Tells a pack from an office document or a SIGame pack by the entry names in the zip file's first bytes. */
export function startsLikePack(bytes: Uint8Array): boolean {
  const head = String.fromCharCode(...bytes.subarray(0, 4096));
  const isDocument =
    /\[Content_Types\]\.xml|_rels\/|docProps\/|xl\/|word\/|opendocument|content\.xml|(Texts|Images|Audio|Video)\//;
  return isZip(bytes) && (head.includes(MANIFEST) || !isDocument.test(head));
}

/** A Mac adds these when it zips a folder. */
export function isLitter(name: string): boolean {
  return /^__MACOSX\/|(^|\/)\.DS_Store$|\/$/.test(name);
}

/** The size limit for a game's or an item's file, or undefined if it isn't allowed. These are packed in their own formats. */
function limitInOrder(parts: string[]): number | undefined {
  const file = parts.at(-1) ?? '';
  if (parts.length < 2 || parts.length > DEEPEST_IN_ORDER || !parts.every(isPlainName)) return undefined;
  const media = mediaKindOf(file);
  if (media) return mostBytesOf(media);
  if (/\.(xlsx|ods|docx|siq)$/i.test(file)) return LIMITS.documentBytes;
  return /^[^.]*$|\.(dat|txt|csv|tsv|ini|json|jsonl|gift|xml|md|markdown|html?)$/i.test(file)
    ? LIMITS.bankBytes
    : undefined;
}

function limitInPlay(parts: string[]): number | undefined {
  if (parts.length !== 2 || !parts.every(isPlainName)) return undefined;
  const media = parts[0] === MEDIA_FOLDER && mediaKindOf(parts[1] ?? '');
  if (media) return mostBytesOf(media);
  return /^(shows\/.*\.jsonl|banks\/[\da-z]+\.json)$/.test(parts.join('/'))
    ? LIMITS.packTextBytes
    : undefined;
}

export function limitOf(name: string): number | undefined {
  const [folder = '', file, ...deeper] = name.split('/');
  if (folder === ORDER_FILES && file !== undefined) return limitInOrder([file, ...deeper]);
  if (folder === PLAY_FILES && file !== undefined) return limitInPlay([file, ...deeper]);
  if (!isPlainName(file ?? folder) || deeper.length > 0) return undefined;
  if (file === undefined) return /\.(dat|txt|csv|ini|json)$/i.test(name) ? LIMITS.bankBytes : undefined;
  const media = folder === MEDIA_FOLDER && mediaKindOf(file);
  if (media) return mostBytesOf(media);
  return MEDIA_KINDS.some((kind) => kind === folder && isOfKind(file, kind))
    ? LIMITS.mediaFileBytes
    : undefined;
}

/** Sounds, pictures and clips are streamed. Only the rest is read into memory. */
export function isText(name: string): boolean {
  return !name.includes('/') || (name.startsWith(`${PLAY_FILES}/`) && !mediaKindOf(name));
}

/** Throws UnreadableFile if the pack's list of entries has a name or a size that isn't allowed. */
export function checkEntries(entries: readonly PackEntry[]): void {
  const tooLarge = (what: string, limit: number): never => {
    throw new UnreadableFile(`Unpacked, ${what} larger than the limit of ${formatMegabytes(limit)}.`);
  };
  const bytesIn = (some: readonly PackEntry[]): number => sum(some.map(({ bytes }) => bytes));
  for (const { name, bytes } of entries) {
    const limit = limitOf(name);
    if (limit === undefined) throw new UnreadableFile(`A show pack can't hold a file called ${quote(name)}.`);
    if (bytes > limit) tooLarge(`${name} is`, limit);
  }
  if (bytesIn(entries) > LIMITS.packBytes) tooLarge('it is', LIMITS.packBytes);
  if (bytesIn(entries.filter(({ name }) => isText(name))) > LIMITS.packTextBytes)
    tooLarge('its text files are', LIMITS.packTextBytes);
}

/** Throws UnreadableFile. */
export function readManifest(bytes: Uint8Array, entries: readonly PackEntry[]): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // Invalid JSON is reported below, like any other damage.
  }
  const version = z.object({ version: z.number() }).safeParse(json).data?.version ?? 1;
  if (version > PACK_VERSION) throw new UnreadableFile('A later version of Big Board made this pack.');
  const { data } = manifestSchema.safeParse(
    version < PACK_VERSION
      ? upgradedManifest(
          json,
          entries.map(({ name }) => name),
        )
      : json,
  );
  if (!data) throw new UnreadableFile(`The pack's ${MANIFEST} is damaged.`);
  return data;
}

export function writeManifest(manifest: Manifest): string {
  return JSON.stringify({ version: PACK_VERSION, ...manifest });
}
