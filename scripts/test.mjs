import { spawnSync } from 'node:child_process';
import { ensureReady } from '../cli/setup/index.mjs';
import { root, runScript, say, tool } from '../cli/setup/run.mjs';

const SUITES = {
  unit: [tool('vitest/vitest.mjs'), 'run'],
  e2e: [tool('@playwright/test/cli.js'), 'test'],
};

// `npm test` runs both suites; `npm test -- e2e keys` runs one, passing it the rest.
await runScript(() => {
  const [chosen, ...filters] = process.argv.slice(2);
  const suites = Object.entries(SUITES).filter(([name]) => chosen === undefined || name === chosen);
  if (suites.length === 0) {
    say(`There is no suite called "${chosen}". Choose unit or e2e.`);
    return 2;
  }

  ensureReady({ forTests: true });
  const passed = suites.map(([name, command]) => {
    say(`Running the ${name} tests.`);
    // Playwright matches a name against the whole path, which the checkout's own folder could satisfy.
    const wanted = filters.map((each) => (name === 'e2e' && /^\w[\w.-]*$/.test(each) ? `e2e.${each}` : each));
    return spawnSync(process.execPath, [...command, ...wanted], { cwd: root, stdio: 'inherit' }).status === 0;
  });
  return passed.every(Boolean) ? 0 : 1;
});
