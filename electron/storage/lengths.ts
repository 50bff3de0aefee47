import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// A journal that has lost its end looks like a shorter one, so how long each was is noted beside it.

export const noteOf = (journal: string): string =>
  path.join(path.dirname(journal), `.${path.basename(journal)}.length`);

export function noteLength(journal: string, records: number): void {
  try {
    // Over the old one, so that it is never empty for a moment, and needs no room on a full disk.
    writeFileSync(noteOf(journal), String(records).padEnd(12), {
      flag: existsSync(noteOf(journal)) ? 'r+' : 'w',
    });
  } catch {
    // Nothing of the host's is in it.
  }
}

/** 0 where that isn't known. */
export function notedLength(journal: string): number {
  try {
    return Number(readFileSync(noteOf(journal), 'utf8')) || 0;
  } catch {
    return 0;
  }
}
