import type { BrowserWindow } from 'electron';
import { openStillPage } from './still-page';

/** In a window of its own, because a print dialog stops the page that opened it. */
async function withPage<T>(page: string, work: (window: BrowserWindow) => Promise<T>): Promise<T> {
  const window = await openStillPage(page);
  return work(window).finally(() => window.destroy());
}

export function pdfOf(page: string): Promise<Buffer> {
  return withPage(page, (window) => window.webContents.printToPDF({ preferCSSPageSize: true }));
}

export function print(page: string): Promise<void> {
  return withPage(
    page,
    (window) =>
      new Promise((resolve, reject) =>
        window.webContents.print({}, (printed, reason) =>
          printed || /cancel/i.test(reason) ? resolve() : reject(new Error(reason)),
        ),
      ),
  );
}
