import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';

export interface FailingDisk {
  fill(pid: number): void;
  free(pid: number): void;
  remove(): void;
}

/** Mounts a small disk that can be filled. Where mounting isn't allowed, a limit on file size imitates a full disk. */
export function failingDisk(folder: string, size: string): FailingDisk {
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${size}`, 'tmpfs', folder]).status === 0;
  const filler = path.join(folder, 'filler');
  const limit = (pid: number, bytes: string): void =>
    void spawnSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
  return {
    fill: (pid) =>
      mounted ? void spawnSync('dd', ['if=/dev/zero', `of=${filler}`, 'bs=1M']) : limit(pid, '1000'),
    free: (pid) => (mounted ? rmSync(filler, { force: true }) : limit(pid, 'unlimited')),
    remove() {
      if (mounted) execFileSync('umount', ['--lazy', folder]);
    },
  };
}

/** Deletes a folder, and tries again if the running app has written into it meanwhile. */
export function deleteWhileInUse(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (failure) {
    if ((failure as NodeJS.ErrnoException).code !== 'ENOTEMPTY') throw failure;
    deleteWhileInUse(folder);
  }
}
