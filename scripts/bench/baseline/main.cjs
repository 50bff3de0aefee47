// The floor: Electron with the app's four windows, doing nothing but pass a key on and light a box.
const path = require('node:path');
const { app, BrowserWindow, ipcMain, Menu, screen } = require('electron');

app.setPath('userData', process.argv[process.argv.indexOf('--data-dir') + 1] ?? '');
Menu.setApplicationMenu(null);

void app.whenReady().then(() => {
  const [desk, ...outputs] = screen.getAllDisplays().toSorted((a, b) => a.bounds.x - b.bounds.x);
  const windows = ['board', 'scoreboard', 'monitor', 'console'].map((name, index) => {
    const window = new BrowserWindow({
      ...(outputs[index] ?? desk)?.bounds,
      show: false,
      frame: name === 'console',
      webPreferences: { preload: path.join(__dirname, 'preload.cjs'), backgroundThrottling: false },
    });
    window.showInactive();
    if (name !== 'console') window.setFullScreen(true);
    void window.loadFile(path.join(__dirname, 'page.html'), { hash: `/${name}` });
    return window;
  });
  ipcMain.handle('key', () => {
    for (const { webContents } of windows) webContents.send('update', { changes: [], cues: [{}] });
  });
});
