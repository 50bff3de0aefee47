import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';
import { DISK } from '../../electron/storage/disk';

/** Writes the content to a temporary file with this name, and reads it as the app would. */
export function readAs(content: string | Uint8Array, options = {}, name = 'file') {
  const folder = mkdtempSync(path.join(tmpdir(), 'big-board-read-'));
  try {
    writeFileSync(path.join(folder, name), content);
    return readFile(path.join(folder, name), DISK, ALL_FORMATS, options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
