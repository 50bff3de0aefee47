import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Entry } from 'yauzl';
import { ZipFile as ZipWriter } from 'yazl';
import {
  checkEntries,
  isLitter,
  isText,
  type Manifest,
  MANIFEST,
  type PackEntry,
  readManifest,
  startsLikePack,
  writeManifest,
} from '@shared/formats/pack';
import { UnreadableFile } from '@shared/formats/problems';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import { fingerprint } from '@shared/kit/quiz';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { DISK, readLimited } from '../../storage/disk';
import { writeLarge } from '../../storage/write-whole';
import { withZip, type Zip } from '../../storage/zip';

export interface Pack {
  manifest: Manifest;
  /** Without the manifest. */
  entries: PackEntry[];
  /** Equal for packs that hold the same. */
  stamp: string;
}

/** A pack that was loaded before is recognised by the manifest in its folder. */
export function isUnpacked(file: string): boolean {
  return path.basename(file) === MANIFEST;
}

export function isPack(file: string, as?: string): boolean {
  if (as !== undefined || isUnpacked(file)) return (as ?? 'pack') === 'pack';
  try {
    return DISK.sizeOf(file) > 0 && startsLikePack(DISK.read(file, 4096));
  } catch {
    // The file is then read as an ordinary one, which reports the error.
    return false;
  }
}

/** Throws UnreadableFile before `work` is called if the pack's list of files is invalid. */
async function withPack<T>(file: string, work: (zip: Zip) => Promise<T>): Promise<T> {
  if (DISK.sizeOf(file) > LIMITS.packBytes)
    throw new UnreadableFile(`The file is larger than the limit of ${formatMegabytes(LIMITS.packBytes)}.`);
  return withZip(file, (zip) => {
    const entries = new Map([...zip.entries].filter(([name]) => !isLitter(name)));
    if (!entries.has(MANIFEST))
      throw new UnreadableFile('This is a zip file, but no show pack. Unzip it, and load the files in it.');
    checkEntries(listOf(entries));
    return work({ ...zip, entries });
  });
}

function listOf(entries: Map<string, Entry>): PackEntry[] {
  return [...entries].map(([name, { uncompressedSize }]) => ({ name, bytes: uncompressedSize }));
}

function packOf(all: PackEntry[], manifest: Uint8Array, stamp: string): Pack {
  const entries = all.filter(({ name }) => name !== MANIFEST);
  return { entries, stamp, manifest: readManifest(manifest, entries) };
}

function openFolder(folder: string): Pack {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const stats = statSync(path.join(folder, name));
    return stats.isFile() && !path.basename(name).startsWith('.')
      ? { name: name.replaceAll(path.sep, '/'), bytes: stats.size }
      : [];
  });
  return packOf(entries, readLimited(path.join(folder, MANIFEST), LIMITS.bankBytes), '');
}

/** Throws UnreadableFile. Nothing is written. */
export async function openPack(file: string): Promise<Pack> {
  if (isUnpacked(file)) return openFolder(path.dirname(file));
  return withPack(file, async ({ entries, chunksOf }) => {
    let manifest: Uint8Array = new Uint8Array();
    // Each text is read for its checksum. The media's are checked as they are unpacked.
    for (const [name, entry] of entries) {
      const bytes = isText(name) && (await buffer(chunksOf(entry)));
      if (bytes && name === MANIFEST) manifest = bytes;
    }
    return packOf(
      listOf(entries),
      manifest,
      fingerprint([...entries].map(([name, entry]) => name + entry.crc32).join()),
    );
  });
}

/** Writes what the folder lacks, so that a file which the host has edited there stays. */
export function unpack(file: string, folder: string): Promise<void> {
  return withPack(file, async ({ entries, chunksOf }) => {
    // The manifest goes last, so that a folder which has one is whole.
    for (const [name, entry] of [...entries].toSorted(
      ([one], [other]) => Number(one === MANIFEST) - Number(other === MANIFEST),
    ))
      if (!existsSync(path.join(folder, name)))
        await writeLarge(path.join(folder, name), (to) => pipeline(chunksOf(entry), to));
  });
}

/** `media` has the path of each file, by its name in the pack. */
export function writePack(
  to: Writable,
  manifest: Manifest,
  texts: Record<string, string>,
  media: Map<string, string>,
): Promise<void> {
  const zip = new ZipWriter();
  zip.on('error', (failure: Error) => to.destroy(failure));
  for (const [name, text] of Object.entries({ [MANIFEST]: writeManifest(manifest), ...texts }))
    zip.addBuffer(Buffer.from(text), name);
  // Sounds and pictures hardly shrink.
  for (const [name, file] of media) zip.addFile(file, name, { compress: !mediaKindOf(name) });
  zip.end();
  return pipeline(zip.outputStream, to);
}
