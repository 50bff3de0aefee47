import { app, dialog, powerSaveBlocker } from 'electron';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { version } from '../package.json';
import { createApp } from './app';
import { checkWritable, claimFolder } from './data-folder';
import { forecastInWorker } from './evening/forecast-thread';
import { keepFaults } from './faults';
import { type Flags, HELP, ownArguments, packIn, parseFlags, toolIn, UsageError } from './flags';
import { inWorker } from './library/workers';
import { choosePlatform } from './platform';
import { announcement } from './server/announce';
import { type Folders, foldersOf } from './storage/folders';
import { openStorage } from './storage/open';
import { upgrade, UpgradeFailed } from './upgrade/upgrade';
import { watchClicker } from './windows/clicker';
import { desktopOf } from './windows/desktop';
import { openGateway } from './windows/ipc';
import { Outputs } from './windows/outputs';
import { prepareWindows, servePages } from './windows/security';
import { WindowSet } from './windows/window-set';

/** A Mac names the file that was double-clicked in an event, which can come before the app is ready. */
let macsFile: string | undefined;
app.once('open-file', (_event, file) => (macsFile = file));

async function start(flags: Flags, folders: Folders): Promise<void> {
  prepareWindows();
  await app.whenReady();
  servePages((request) => bigBoard.answer(request));

  const storage = openStorage(folders);
  const { saver, settings } = storage;
  const windows = new WindowSet(folders.preload, flags.headless);
  const outputs = new Outputs(windows, settings);
  // The windows' processes start up while the show is being read.
  outputs.openAll();
  const bigBoard = createApp(flags, storage, {
    outputs,
    desktop: desktopOf(windows),
    version,
    perform: inWorker,
    forecast: forecastInWorker,
    startCrowd: () => new Worker(path.join(__dirname, 'crowd-worker.cjs')),
    // After this turn, so that whoever asked gets an answer.
    quit: () => setImmediate(() => windows.quit()),
  });
  const { loop } = bigBoard;
  openGateway(loop, windows, (file) => bigBoard.library.files.previewPicked(file));
  windows.on('change', () => loop.act());
  watchClicker(loop, settings);
  // A show that is under way asks first, and so does anything unsaved.
  windows.mayClose = () => {
    const isUnderWay = loop.dispatcher.show.undoLabel !== undefined || saver.unsaved !== undefined;
    if (isUnderWay) loop.act((dispatcher) => dispatcher.run({ id: 'quit' }));
    return !isUnderWay;
  };
  app.on('will-quit', () => saver.catchUp());
  powerSaveBlocker.start('prevent-display-sleep');
  // A pack that is double-clicked is shown first, as one that is dropped on the console is.
  const open = (file: string | undefined): void => {
    if (file !== undefined) loop.act(() => bigBoard.library.files.previewPicked(file));
    windows.focusConsole();
  };
  app.on('second-instance', (_event, argv, folder) => open(packIn(argv, folder)));
  await bigBoard.start();
  app.on('open-file', (_event, file) => open(file));
  if (flags.open ?? macsFile) open(flags.open ?? macsFile);
  console.log(announcement(bigBoard.server.view, flags.headless, folders.data));
}

keepFaults();
// Electron's own answer is a dialog that stops the main process, and with it the show.
process.on('uncaughtException', (error) => console.error(error));

function leave(message: string, code: number): void {
  (code === 0 ? console.log : console.error)(message);
  // Whoever double-clicked the program has no terminal to read.
  if (code !== 0 && app.isPackaged && process.argv.length === 1) dialog.showErrorBox('Big Board', message);
  app.exit(code);
}

/** `check` and `odds` are the `big-board` command's, which is built beside this file. */
async function runTool(args: string[]): Promise<void> {
  choosePlatform(true);
  const cli = createRequire(__filename)('./cli.cjs') as { main(args: string[]): Promise<number> };
  const code = await cli.main(args);
  // A pipe may not yet have taken all of it.
  process.stdout.write('', () => app.exit(code));
}

async function main(): Promise<void> {
  const tool = toolIn(process.argv.slice(1));
  if (tool) return runTool(tool);
  const flags = {
    ...parseFlags(ownArguments(process.argv.slice(1))),
    open: packIn(process.argv, process.cwd()),
  };
  if (flags.help || flags.version) return leave(flags.help ? HELP : version, 0);

  choosePlatform(flags.headless);
  const folders = foldersOf(
    app.getAppPath(),
    flags.dataDir ?? app.getPath('userData'),
    app.isPackaged ? process.resourcesPath : undefined,
  );
  checkWritable(folders.data);
  if (!claimFolder(folders.data)) return leave('Big Board is already running with this data folder.', 0);
  upgrade(folders);
  await start(flags, folders);
}

main().catch((error: unknown) => {
  const isExplained = error instanceof UsageError || error instanceof UpgradeFailed;
  leave(isExplained ? error.message : String((error as Error).stack), isExplained ? 2 : 1);
});
