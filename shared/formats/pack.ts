import { sum } from 'es-toolkit';
import { z } from 'zod';
import { dealingSchema } from '../kit/question-pool';
import { formatMegabytes, LIMITS } from '../limits';
import { isOfKind, MEDIA_KINDS } from './media';
import { isPlainName } from './names';
import { quote, UnreadableFile } from './problems';
import { exhibitKindOf, mostBytesOf } from './questions/exhibits';
import type { Sheet } from './sheet';
import { isWorkbook } from './xlsx';
import { isOpenDocument, isZip, zipHead } from './zip';

export const PACK_EXTENSION = '.bigboard';
export const MANIFEST = 'pack.json';
/** The folder of the questions' pictures and clips. */
export const EXHIBITS = 'media';
/** The folder of the running order's files, with one in it for each. */
export const ORDER_FILES = 'order';
const PACK_VERSION = 2;
const DEEPEST_IN_ORDER = 6;

const volume = z.number().min(0).max(1);

/** Version 1 had none of the optional fields. */
const manifestSchema = z.object({
  game: z.string(),
  mode: z.string().optional(),
  names: z.array(z.string()).optional(),
  /** The files to load, in order. Others are found by those. */
  load: z.array(z.string()).max(20),
  options: z.record(z.string(), z.unknown()),
  look: z.object({
    title: z.string().max(LIMITS.titleLength),
    holdingText: z.string().max(LIMITS.titleLength),
    reducedFlashing: z.boolean().optional(),
    explainOnAir: z.boolean().optional(),
    musicVolume: volume.optional(),
    effectsVolume: volume.optional(),
  }),
  /** The theme, language and money, which the app checks. */
  ownShow: z.record(z.string(), z.unknown()).optional(),
  /** The host's own words in that language. */
  words: z.record(z.string(), z.string()).optional(),
  /** One for each of the game's banks. */
  dealings: z.array(dealingSchema).optional(),
  /** The running order's items, which the app checks. */
  order: z.array(z.unknown()).optional(),
  /** Likewise. */
  automations: z.array(z.unknown()).optional(),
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

export function startsLikePack(bytes: Uint8Array): boolean {
  return isZip(bytes) && !isOpenDocument(bytes) && (zipHead(bytes).includes(MANIFEST) || !isWorkbook(bytes));
}

/** A Mac adds these when it zips a folder. */
export function isLitter(name: string): boolean {
  return /^__MACOSX\/|(^|\/)\.DS_Store$|\/$/.test(name);
}

/** These are packed as the host keeps them, each with the files that it names. */
function limitInOrder(parts: string[]): number | undefined {
  const file = parts.at(-1) ?? '';
  if (parts.length < 2 || parts.length > DEEPEST_IN_ORDER || !parts.every(isPlainName)) return undefined;
  const exhibit = exhibitKindOf(file);
  if (exhibit) return mostBytesOf(exhibit);
  return /^[^.]*$|\.(dat|txt|csv|tsv|ini|json|gift|xlsx)$/i.test(file) ? LIMITS.bankBytes : undefined;
}

export function limitOf(name: string): number | undefined {
  const [folder = '', file, ...deeper] = name.split('/');
  if (folder === ORDER_FILES && file !== undefined) return limitInOrder([file, ...deeper]);
  if (!isPlainName(file ?? folder) || deeper.length > 0) return undefined;
  if (file === undefined) return /\.(dat|txt|csv|ini|json)$/i.test(name) ? LIMITS.bankBytes : undefined;
  const exhibit = folder === EXHIBITS && exhibitKindOf(file);
  if (exhibit) return mostBytesOf(exhibit);
  return MEDIA_KINDS.some((kind) => kind === folder && isOfKind(file, kind))
    ? LIMITS.mediaFileBytes
    : undefined;
}

/** Sounds, pictures and clips are streamed. Only the rest is read into memory. */
export function isText(name: string): boolean {
  return !name.includes('/');
}

/** Throws UnreadableFile for what a pack may not hold, going by its list alone. */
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
    // Reported below, as any other damage.
  }
  if (z.object({ version: z.number().gt(PACK_VERSION) }).safeParse(json).success)
    throw new UnreadableFile('A later version of Big Board made this pack.');
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new UnreadableFile(`The pack's ${MANIFEST} is damaged.`);
  const missing = data.load.find((name) => !entries.some((entry) => entry.name === name));
  if (missing !== undefined) throw new UnreadableFile(`The pack lacks ${quote(missing)}.`);
  return data;
}

export function writeManifest(manifest: Manifest): string {
  return JSON.stringify({ version: PACK_VERSION, ...manifest }, null, 2);
}
