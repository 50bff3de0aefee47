#!/usr/bin/env node
import { createRequire } from 'node:module';
import { electronSwitches, ensureReady } from './setup/index.mjs';
import { ensureBuild } from './setup/project.mjs';
import { root, runScript } from './setup/run.mjs';

await runScript(() => {
  // npm moves to the project's folder, but the user's paths are relative to where they typed.
  if (process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === 'big-board') {
    process.chdir(process.env.INIT_CWD ?? '.');
  }
  ensureBuild();
  /** @type {typeof import('./main')} */
  const { main } = createRequire(import.meta.url)('../out/main/cli.cjs');
  return main(process.argv.slice(2), (headless) => ({
    executable: ensureReady(),
    args: [...electronSwitches(headless), root],
  }));
});
