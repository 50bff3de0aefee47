import { run, say, tool } from './run.mjs';
import { whenChanged } from './stamp.mjs';

const BUILD_INPUTS = [
  'cli',
  'electron',
  'renderer',
  'shared',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];

export function ensureDependencies() {
  whenChanged('node_modules/.big-board-stamp', ['package-lock.json'], () => {
    say('Installing dependencies. This takes a minute, once.');
    run('npm', ['ci', '--include=dev'], { shell: process.platform === 'win32' });
  });
}

export function ensureBuild() {
  ensureDependencies();
  whenChanged('out/.stamp', BUILD_INPUTS, () => {
    say('Building the app.');
    run(process.execPath, [tool('electron-vite/bin/electron-vite.js'), 'build']);
  });
}
