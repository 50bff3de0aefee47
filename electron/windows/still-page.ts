import { BrowserWindow } from 'electron';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Chromium's limit on the length of an address, which a page of pictures can exceed. */
const LONGEST_ADDRESS = 2_000_000;

async function loadThroughFile(window: BrowserWindow, html: string): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'big-board-'));
  const file = path.join(folder, 'page.html');
  try {
    await writeFile(file, html);
    await window.loadFile(file);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A window that shows fixed HTML: no script, no preload, and no link to the show. */
export async function openStillPage(
  page: string,
  options: Electron.BrowserWindowConstructorOptions = {},
): Promise<BrowserWindow> {
  const window = new BrowserWindow({
    ...options,
    show: false,
    webPreferences: { sandbox: true, javascript: false },
  });
  const html = `<!doctype html><meta charset="utf-8">${page}`;
  const address = `data:text/html,${encodeURIComponent(html)}`;
  if (address.length < LONGEST_ADDRESS) await window.loadURL(address);
  else await loadThroughFile(window, html);
  return window;
}
