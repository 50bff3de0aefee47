import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const SHIPPED = path.join(ROOT, 'data');

/** Returns a function that makes a temporary folder of files. Each folder's removal is registered with `cleanUp`. */
export function scratchFolders(cleanUp) {
  return (files: Record<string, string | Uint8Array> = {}) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'big-board-test-'));
    cleanUp(() => rmSync(folder, { recursive: true, force: true }));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), content);
    }
    return folder;
  };
}

function record(caption: string) {
  return `${caption}\n${/^\$?([\d,]+)/.exec(caption)?.[1]?.replaceAll(',', '') ?? 0}\n`;
}

/** Returns a board file's text. Give a square one caption for all its slides, or three captions. Other squares hold $100. */
export function boardText(squares: Record<number, string | string[]> = {}) {
  return Array.from({ length: 18 }, (_, index) => {
    const square = squares[index + 1] ?? '$100';
    return (Array.isArray(square) ? square : [square, square, square]).map(record).join('');
  }).join('');
}

/** The keys that take the pointer to a square. */
export function keysTo(square: number) {
  return ['A', ...Array.from({ length: (square + 15) % 18 }, () => 'Y')].join(' ');
}
