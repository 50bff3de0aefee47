import { existsSync } from 'node:fs';
import { buildIfChanged, ensureDependencies } from '../cli/setup/project.mjs';
import { runScript, tool } from '../cli/setup/run.mjs';

// npm runs this before it packs a checkout, and after it installs a checkout's dependencies, as it does for a git URL.
await runScript(() => {
  if (!existsSync(tool('electron-vite'))) ensureDependencies();
  buildIfChanged();
  return 0;
});
