import { spawnSync } from 'node:child_process';
import { ensureReady } from '../cli/setup/index.mjs';
import { root, runScript, tool } from '../cli/setup/run.mjs';

import { ensurePeers } from '../cli/setup/system.mjs';

// The tests against other programs. `npm run test:peers -- obs` runs one file.
await runScript(async () => {
  ensureReady({ forTests: true });
  ensurePeers();
  const command = [
    tool('@playwright/test/cli.js'),
    'test',
    '--config=tests/peers/playwright.config.ts',
    ...process.argv.slice(2),
  ];
  return spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status ?? 1;
});
