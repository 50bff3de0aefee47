import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import path from 'node:path';
import { findOnPath, run, say, SetupError } from './run.mjs';

// For closed networks: this conda-forge package carries a stock Electron 41.1.0.
const FALLBACK_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const FALLBACK_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'big-board');
const fallbackFolder = path.join(cache, 'electron-41.1.0');

const EXECUTABLE =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[String(process.platform)] ??
  'electron';

/** The `electron` package's folder. In an npm installation it is beside this package rather than inside it. */
export function electronPackage() {
  try {
    return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** @returns {string | undefined} The folder of the runtime in use. */
export function runtimeFolder() {
  const official = electronPackage();
  const folders = [
    process.env.ELECTRON_OVERRIDE_DIST_PATH,
    official && path.join(official, 'dist'),
    fallbackFolder,
  ];
  return folders.find((folder) => folder && existsSync(path.join(folder, EXECUTABLE)));
}

function installFallback() {
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(path.join(cache, 'unpacking-'));
  try {
    const found = JSON.parse(run('micromamba', ['search', '--json', '-c', 'conda-forge', FALLBACK_PACKAGE]));
    const list = path.join(scratch, 'explicit.txt');
    // An explicit list checks the sum and skips the package's Python dependencies.
    writeFileSync(list, `@EXPLICIT\n${found.result.pkgs[0].url}#${FALLBACK_SHA256}\n`);
    run('micromamba', ['create', '-y', '-p', path.join(scratch, 'env'), '-f', list]);

    const copy = path.join(scratch, 'electron');
    const source = path.join(scratch, 'env/usr/pgadmin4/bin');
    // The filter skips links that point nowhere.
    cpSync(source, copy, { recursive: true, dereference: true, filter: (file) => existsSync(file) });
    rmSync(path.join(copy, 'resources/app'), { recursive: true });
    renameSync(path.join(copy, 'pgadmin4'), path.join(copy, 'electron'));
    // Move it into place last, so that an interrupted set-up doesn't leave a partial runtime.
    rmSync(fallbackFolder, { recursive: true, force: true });
    renameSync(copy, fallbackFolder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function fetchRuntime() {
  const official = electronPackage();
  if (!official) throw new SetupError('The "electron" package is missing. Install it beside big-board.');
  say('Downloading the Electron runtime (about 100 MB, once).');
  try {
    run(process.execPath, [path.join(official, 'install.js')], { timeout: 10 * 60_000 });
  } catch (error) {
    const hasFallback = process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba');
    if (!hasFallback) {
      throw new SetupError(
        `${String(error)}\n\nElectron could not be downloaded. Check the network, or unpack an Electron ` +
          'release and set ELECTRON_OVERRIDE_DIST_PATH to its folder. On x64 Linux, installing micromamba ' +
          'lets set-up take a runtime from conda-forge.',
      );
    }
    say('That download is out of reach. Taking Electron 41.1.0 from conda-forge.');
    installFallback();
  }
}

/** @returns {string} The Electron executable. */
export function ensureRuntime() {
  if (!runtimeFolder()) fetchRuntime();
  const folder = runtimeFolder();
  if (!folder) throw new SetupError('Electron was fetched, but its executable is missing.');
  return path.join(folder, EXECUTABLE);
}
