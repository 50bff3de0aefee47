import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { usePrivateDisplay } from '../cli/setup/display.mjs';
import { ensureReady } from '../cli/setup/index.mjs';
import { root, runScript, tool } from '../cli/setup/run.mjs';

// Runs a script that drives the app, on a private screen with room for four full-size windows.
await runScript(async () => {
  const [script = '', ...args] = process.argv.slice(2);
  ensureReady({ forTests: true });
  const stopDisplay = await usePrivateDisplay('3900x2300');
  // With the main config's allowJs, tsx would prefer the TypeScript that fast-json-patch ships, which doesn't load.
  const tsx = [tool('tsx/dist/cli.mjs'), '--tsconfig', 'tsconfig.base.json'];
  const command = [...tsx, path.join(root, 'scripts', script), ...args];
  const { status } = spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' });
  stopDisplay();
  return status ?? 1;
});
