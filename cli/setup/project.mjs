import { existsSync } from 'node:fs';
import path from 'node:path';
import { root, run, say, SetupError, tool } from './run.mjs';
import { whenChanged } from './stamp.mjs';

const BUILD_INPUTS = [
  'cli',
  'electron',
  'renderer',
  'shared',
  'docs',
  'CHANGELOG.md',
  'scripts/manual-pages.ts',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];

export function ensureDependencies() {
  whenChanged('node_modules/.big-board-stamp', ['package-lock.json'], () => {
    say('Installing dependencies. This takes a minute, once.');
    // No dependency needs its install script, and our own `prepare` script would run this set-up again.
    run('npm', ['ci', '--include=dev', '--ignore-scripts'], { shell: process.platform === 'win32' });
  });
}

export function buildIfChanged() {
  whenChanged('out/.stamp', BUILD_INPUTS, () => {
    say('Building the app.');
    run(process.execPath, [tool('electron-vite/bin/electron-vite.js'), 'build']);
  });
}

/** A checkout builds itself. A package that npm installed has no source, and comes built. */
export function ensureBuild() {
  if (existsSync(path.join(root, 'electron.vite.config.ts'))) {
    ensureDependencies();
    buildIfChanged();
  } else if (!existsSync(path.join(root, 'out/main/cli.cjs'))) {
    throw new SetupError(
      'This copy was installed without being built, as happens when npm may not run its "prepare" script. ' +
        'Install the tarball that "npm pack" makes in a checkout.',
    );
  }
}
