import { type BrowserWindow, shell } from 'electron';
import { refuse } from '@shared/refusal';
import type { Desktop } from '../library/desktop';
import { chooseFileToOpen, chooseFileToSave, chooseFolder } from './dialogs';
import { pdfOf, print } from './printing';
import { shrink } from './shrinking';
import type { WindowSet } from './window-set';

export function desktopOf(windows: WindowSet): Desktop {
  const parent = (): BrowserWindow => windows.get('console') ?? refuse('There is no window to ask in.');

  return {
    canAsk: () => windows.get('console') !== undefined,
    chooseToOpen: (folder) => chooseFileToOpen(parent(), folder),
    chooseToSave: (suggested) => chooseFileToSave(parent(), suggested),
    chooseFolder: () => chooseFolder(parent()),
    openFolder: (folder) => void shell.openPath(folder),
    print,
    pdfOf,
    shrink,
  };
}
