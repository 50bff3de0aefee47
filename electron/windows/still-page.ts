import { BrowserWindow } from 'electron';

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
  await window.loadURL(`data:text/html;charset=utf-8,${encodeURIComponent(`<!doctype html>${page}`)}`);
  return window;
}
