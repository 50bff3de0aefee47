import { app } from 'electron';
import { createHash } from 'node:crypto';
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UsageError } from './flags';
import { causeOf } from './storage/failures';
import { makeFolder } from './storage/make-folder';

/** These errors don't stop the launch. A full disk may be cleared during the show, and raises the alarm until then. */
const PASSING = ['ENOSPC', 'EDQUOT'];

/** Throws, with the cause, if nothing could ever be saved there. */
export function checkWritable(folder: string): void {
  const probe = path.join(folder, `.probe-${process.pid}`);
  try {
    makeFolder(folder);
    writeFileSync(probe, '');
    rmSync(probe);
  } catch (failure) {
    if (!PASSING.includes((failure as NodeJS.ErrnoException).code ?? ''))
      throw new UsageError(
        `Big Board can't save in ${folder}: ${causeOf(failure)}. Give another folder with --data-dir.`,
      );
  }
}

/** Says whether this is the only launch that uses the folder. The lock is kept elsewhere, so that it outlasts the folder. */
export function claimFolder(folder: string): boolean {
  const id = createHash('sha256')
    .update(existsSync(folder) ? realpathSync(folder) : folder)
    .digest('hex')
    .slice(0, 16);
  const lock = path.join(tmpdir(), `big-board-lock-${process.getuid?.() ?? ''}-${id}`);
  // Electron puts its lock in this folder, as it is at the time.
  app.setPath('userData', lock);
  const claimed = app.requestSingleInstanceLock();
  // Chromium's own files stay out of the user's sight.
  app.setPath('userData', path.join(folder, '.chromium'));
  if (claimed) app.on('quit', () => rmSync(lock, { recursive: true, force: true }));
  return claimed;
}
