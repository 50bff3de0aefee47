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
} from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import writeFileAtomic from 'write-file-atomic';
import { makeFolder } from './make-folder';

/** Writes a file whole or not at all, and returns once it is on the disk itself. */
export function writeWhole(file: string, content: string | Uint8Array, mode?: number): void {
  const folder = path.dirname(file);
  makeFolder(folder);
  writeFileAtomic.sync(file, typeof content === 'string' ? content : Buffer.from(content), { mode });

  // The new name is an entry in the folder, which has to be flushed too. Windows has no way to ask for that.
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } catch {
    // Nor have some network and FUSE disks, and the file itself is safe.
  } finally {
    closeSync(handle);
  }
}

/** The same for a file too large for memory: `fill` writes it under a passing name. */
export async function writeLarge(file: string, fill: (to: Writable) => Promise<void>): Promise<void> {
  const passing = passingNameOf(file);
  makeFolder(path.dirname(file));
  try {
    await fill(createWriteStream(passing, { flush: true }));
    await rename(passing, file);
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
    renameSync(passing, to);
  } finally {
    rmSync(passing, { force: true });
  }
}

/** Hidden, so that no list shows it. */
function passingNameOf(file: string): string {
  return path.join(path.dirname(file), `.${randomUUID()}`);
}

/** The mode of a file that may hold the host's token or the phones' codes. */
export const PRIVATE = 0o600;
