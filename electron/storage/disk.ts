import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import type { Disk, FileSource } from '@shared/formats/files';
import { UnreadableFile } from '@shared/formats/problems';
import { formatMegabytes, LIMITS } from '@shared/limits';
import { convert } from './converting/converter';
import { causeOf } from './failures';

function orUnreadable<T>(work: () => T): T {
  try {
    return work();
  } catch (failure) {
    throw failure instanceof UnreadableFile
      ? failure
      : new UnreadableFile(`It can't be read: ${causeOf(failure)}.`);
  }
}

/** Refuses a device or a pipe, which could be read for ever. */
function sizeOf(file: string): number {
  const stats = orUnreadable(() => statSync(file));
  if (stats.isFile()) return stats.size;
  throw new UnreadableFile(
    stats.isDirectory() ? 'This is a folder, not a file.' : 'This is not an ordinary file.',
  );
}

function read(file: string, mostBytes?: number): Buffer {
  return orUnreadable(() => {
    if (mostBytes === undefined) return readFileSync(file);
    const start = Buffer.alloc(mostBytes);
    const handle = openSync(file, 'r');
    try {
      return start.subarray(0, readSync(handle, start));
    } finally {
      closeSync(handle);
    }
  });
}

export const DISK: Disk = {
  sizeOf,
  read,
  beside: (file, relative) => findInAnyCase(path.dirname(file), relative),
  decode: (file, encoding, mostBytes) => convert('decode', read(file, mostBytes), encoding),
  unzip(file) {
    checkSize(file, LIMITS.documentBytes);
    return convert('unzip', file);
  },
  unmark: (text, markup) => convert('unmark', text, markup),
};

function checkSize(file: string, limit: number): void {
  if (sizeOf(file) > limit)
    throw new UnreadableFile(`The file is larger than the limit of ${formatMegabytes(limit)}.`);
}

/** Checks the size first, so that a huge file is refused without being read. */
export function readLimited(file: string, limit: number): Buffer {
  checkSize(file, limit);
  return read(file);
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).toSorted();
  } catch {
    return [];
  }
}

/** Follows a path as Windows would, where these files come from: either slash, and any letter case. */
export function findInAnyCase(folder: string, relative: string): string | undefined {
  const exact = path.resolve(folder, relative);
  if (existsSync(exact)) return exact;
  let found = folder;
  for (const part of relative.split(/[\\/]/)) {
    const name = /^\.{0,2}$/.test(part)
      ? part
      : namesIn(found).find((each) => each.toLowerCase() === part.toLowerCase());
    if (name === undefined) return undefined;
    found = path.join(found, name);
  }
  return found;
}

export function diskLibrary(shippedFolder: string): FileSource {
  return {
    shipped: (name) => path.join(shippedFolder, name),
    ...DISK,
    // Built-in files are known to be UTF-8, so a launch needn't load the library that detects encodings.
    decode: (file, encoding, mostBytes) =>
      isInside(shippedFolder, file) && !encoding
        ? { text: read(file, mostBytes).toString() }
        : DISK.decode(file, encoding, mostBytes),
  };
}

export function modifiedAt(file: string): number | undefined {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return undefined;
  }
}

/** A time that was put back with its file is exact only to a millisecond. */
export function isSameTime(one: number | undefined, other: number | undefined): boolean {
  return Math.abs((one ?? NaN) - (other ?? NaN)) < 1;
}

export function isInside(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

export function checksumOf(file: string): number | undefined {
  try {
    return crc32(readLimited(file, LIMITS.documentBytes));
  } catch {
    return undefined;
  }
}
