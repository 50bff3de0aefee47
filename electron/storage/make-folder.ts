import { mkdirSync } from 'node:fs';
import { isRoot } from '../systems';

export function makeFolder(folder: string): void {
  if (!isRoot(process.platform, folder)) mkdirSync(folder, { recursive: true });
}
