import { type BrowserWindow, shell } from 'electron';
import { refuse } from '@shared/refusal';
import type { Desktop, KeysToPrint } from '../library/desktop';
import { chooseFileToOpen, chooseFileToSave, chooseFolder } from './dialogs';
import { keySheetPage, pdfOf, print } from './printing';
import type { WindowSet } from './window-set';

export function desktopOf(windows: WindowSet): Desktop {
  const parent = (): BrowserWindow => windows.get('console') ?? refuse('There is no window to ask in.');
  const pageOf = ({ title, actions, layout }: KeysToPrint): string => keySheetPage(title, actions, layout);
  return {
    canAsk: () => windows.get('console') !== undefined,
    chooseToOpen: (folder) => chooseFileToOpen(parent(), folder),
    chooseToSave: (suggested) => chooseFileToSave(parent(), suggested),
    chooseFolder: () => chooseFolder(parent()),
    openFolder: (folder) => void shell.openPath(folder),
    print: (keys) => print(pageOf(keys)),
    pdfOf: (keys) => pdfOf(pageOf(keys)),
  };
}
