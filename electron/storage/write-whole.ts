import { closeSync, fsyncSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes a file whole or not at all, and returns once it is on the disk itself. */
export function writeWhole(file: string, content: string | Uint8Array, mode?: number): void {
  const folder = path.dirname(file);
  mkdirSync(folder, { recursive: true });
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
