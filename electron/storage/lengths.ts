import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// A journal that has lost its end looks like a shorter one, so how long each was is noted beside it.

export const noteOf = (journal: string): string =>
  path.join(path.dirname(journal), `.${path.basename(journal)}.length`);

export function noteLength(journal: string, records: number): void {
  try {
    // Overwrite the note in place, so that it is never empty and needs no more room on a full disk.
    writeFileSync(noteOf(journal), String(records).padEnd(12), {
      flag: existsSync(noteOf(journal)) ? 'r+' : 'w',
    });
  } catch {
    // The note holds none of the host's data, so a failure is ignored.
  }
}

/** Returns 0 if the length isn't known. */
export function notedLength(journal: string): number {
  try {
    return Number(readFileSync(noteOf(journal), 'utf8')) || 0;
  } catch {
    return 0;
  }
}
