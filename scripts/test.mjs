import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureReady } from '../cli/setup/index.mjs';
import { ensureBuild } from '../cli/setup/project.mjs';
import { root, runScript, say, tool } from '../cli/setup/run.mjs';

/**
 * @param {string} name
 * @param {string[]} command
 */
async function runSuite(name, command) {
  say(`Running the ${name} tests.`);
  const [status] = await once(spawn(process.execPath, command, { cwd: root, stdio: 'inherit' }), 'exit');
  return status === 0;
}

// `npm test` runs both suites; `npm test -- e2e keys` runs one, passing it the rest.
await runScript(async () => {
  const [chosen, ...filters] = process.argv.slice(2);
  if (chosen !== undefined && chosen !== 'unit' && chosen !== 'e2e') {
    say(`There is no suite called "${chosen}". Choose unit or e2e.`);
    return 2;
  }

  ensureBuild();
  const unit = chosen === 'e2e' || runSuite('unit', [tool('vitest/vitest.mjs'), 'run', ...filters]);
  // The unit tests need no Electron, so a fresh machine fetches it and its libraries while they run.
  if (chosen !== 'unit') ensureReady({ forTests: true });
  const unitPassed = await unit;

  // Playwright matches a filter against the whole path, so add a prefix to stop the checkout's own folder matching.
  const wanted = filters.map((each) => (/^\w[\w.-]*$/.test(each) ? `e2e.${each}` : each));
  // The tests that take longest are left to CI, so that a whole run stays short.
  if (chosen === undefined) wanted.push('--grep-invert=@slow');
  const e2ePassed =
    chosen === 'unit' || (await runSuite('e2e', [tool('@playwright/test/cli.js'), 'test', ...wanted]));
  return unitPassed && e2ePassed ? 0 : 1;
});
