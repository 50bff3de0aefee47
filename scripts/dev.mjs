import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { electronSwitches, ensureReady } from '../cli/setup/index.mjs';
import { root, runScript, tool } from '../cli/setup/run.mjs';

await runScript(() => {
  const env = { ...process.env, ELECTRON_EXEC_PATH: ensureReady() };
  // The watcher overwrites the build, so the next start must make a real one.
  rmSync(path.join(root, 'out/.stamp'));
  const watcher = [tool('electron-vite/bin/electron-vite.js'), 'dev', '--watch'];
  const appArgs = [...electronSwitches(), ...process.argv.slice(2)];
  return (
    spawnSync(process.execPath, [...watcher, '--', ...appArgs], { cwd: root, env, stdio: 'inherit' })
      .status ?? 1
  );
});
