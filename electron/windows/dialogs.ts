import { dialog, type BrowserWindow } from 'electron';

export async function chooseFileToOpen(
  parent: BrowserWindow | undefined,
  defaultPath: string,
): Promise<string | undefined> {
  // No filter by extension: kinds are told by content.
  const options: Electron.OpenDialogOptions = { title: 'Load a file', defaultPath, properties: ['openFile'] };
  const { filePaths } = await (parent
    ? dialog.showOpenDialog(parent, options)
    : dialog.showOpenDialog(options));
  return filePaths[0];
}

export async function chooseFileToSave(
  parent: BrowserWindow | undefined,
  defaultPath: string,
): Promise<string | undefined> {
  const options: Electron.SaveDialogOptions = {
    title: 'Save a file',
    defaultPath,
    properties: ['showOverwriteConfirmation'],
  };
  const { filePath } = await (parent
    ? dialog.showSaveDialog(parent, options)
    : dialog.showSaveDialog(options));
  return filePath || undefined;
}

export async function chooseFolder(parent: BrowserWindow): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(parent, {
    title: 'Choose a folder',
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0];
}
