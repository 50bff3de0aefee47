// The floor is the benchmarks' baseline: the least that Electron can do and still look like a show. Four windows show
// screenshots of the app, and share processes as its windows do. A key moves a light and plays a sound. Enter starts a spin.
const { readFile } = require('node:fs/promises');
const path = require('node:path');
const { app, BrowserWindow, ipcMain, Menu, protocol, screen } = require('electron');

const SITES = { board: 'stage', scoreboard: 'wings', monitor: 'wings', console: 'app' };
const SQUARES = 18;
const JUMP_MS = 250;
const pictures = process.env.FLOOR_PICTURES ?? '';

app.setPath('userData', process.argv[process.argv.indexOf('--data-dir') + 1] ?? '');
app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
app.commandLine.appendSwitch('process-per-site');
protocol.registerSchemesAsPrivileged([{ scheme: 'floor', privileges: { standard: true, secure: true } }]);
Menu.setApplicationMenu(null);

void app.whenReady().then(() => {
  protocol.handle('floor', async ({ url }) => {
    const name = path.basename(url);
    const type = name.endsWith('.png') ? 'image/png' : 'text/html';
    return new Response(await readFile(path.join(pictures, name)), { headers: { 'Content-Type': type } });
  });
  const [desk, ...outputs] = screen.getAllDisplays().toSorted((a, b) => a.bounds.x - b.bounds.x);
  const [board, scoreboard, , operator] = Object.entries(SITES).map(([name, site], index) => {
    const window = new BrowserWindow({
      ...(outputs[index] ?? desk)?.bounds,
      show: false,
      frame: name === 'console',
      webPreferences: { preload: path.join(__dirname, 'preload.cjs'), backgroundThrottling: false },
    });
    window.showInactive();
    if (name !== 'console') window.setFullScreen(true);
    void window.loadURL(`floor://${site}/${name}`);
    return window.webContents;
  });

  let square = 0;
  /** @type {NodeJS.Timeout | undefined} */
  let spinning;
  /** @param {number} by */
  const moved = (by) => ({ square: (square = (square + SQUARES + by) % SQUARES) });
  const jumped = () => moved(1 + Math.floor(Math.random() * (SQUARES - 1)));
  ipcMain.on('key', (_event, key) => {
    clearInterval(spinning);
    if (key === 'Enter')
      spinning = setInterval(() => board?.send('update', { ...jumped(), isJump: true }), JUMP_MS);
    const isBoards = ['Enter', ' ', 'y', 'r'].includes(key);
    (isBoards ? board : scoreboard)?.send('update', key === 'Enter' ? jumped() : moved(1));
    operator?.send('update', {});
  });
});
