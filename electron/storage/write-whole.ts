import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  createWriteStream,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { patienceMs } from '../systems';
import { makeFolder } from './make-folder';

const RETRY_MS = 10;

/** Renames, and waits for whatever has the file open for a moment. */
export function moveFile(from: string, to: string, system = process.platform, rename = renameSync): void {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return rename(from, to);
    } catch (failure) {
      if (waited >= patienceMs(system, failure as NodeJS.ErrnoException)) throw failure;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Writes a file whole or not at all, and returns once it is on the disk itself. */
export function writeWhole(file: string, content: string | Uint8Array, mode?: number): void {
  const folder = path.dirname(file);
  makeFolder(folder);
  const passing = passingNameOf(file);
  try {
    writeFileSync(passing, content, {
      flush: true,
      mode: mode ?? statSync(file, { throwIfNoEntry: false })?.mode,
    });
    moveFile(passing, file);
  } catch (failure) {
    rmSync(passing, { force: true });
    throw failure;
  }

  // The new name is an entry in the folder, which has to be flushed too. Windows has no way to ask for that.
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } catch {
    // Some network and FUSE disks can't flush a folder. The file itself is already safe.
  } finally {
    closeSync(handle);
  }
}

/**
 * Like `writeWhole`, for a file too large for memory. `fill` writes a temporary file, which is dropped if it
 * is no longer wanted.
 */
export async function writeLarge(
  file: string,
  fill: (to: Writable) => Promise<void>,
  isWanted = (): boolean => true,
): Promise<void> {
  const passing = passingNameOf(file);
  makeFolder(path.dirname(file));
  try {
    await fill(createWriteStream(passing, { flush: true }));
    if (isWanted()) moveFile(passing, file);
  } finally {
    await rm(passing, { force: true });
  }
}

/** The copy has the original's time, by which it is known to be current. */
export function copyWhole(from: string, to: string): void {
  const passing = passingNameOf(to);
  makeFolder(path.dirname(to));
  try {
    const { atime, mtimeMs } = statSync(from);
    copyFileSync(from, passing);
    // The original may be read-only, as on a CD.
    chmodSync(passing, 0o644);
    utimesSync(passing, atime, mtimeMs / 1000);
    moveFile(passing, to);
  } finally {
    rmSync(passing, { force: true });
  }
}

/** A temporary name that is hidden, so that no list shows it. */
function passingNameOf(file: string): string {
  return path.join(path.dirname(file), `.${path.basename(file).slice(0, 40)}.${randomUUID().slice(0, 8)}`);
}

/** The mode of a file that may hold the host's token or the phones' codes. */
export const PRIVATE = 0o600;
