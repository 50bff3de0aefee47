import { range } from 'es-toolkit';
import { rmSync } from 'node:fs';
import { launchBrowser } from '../clients';
import { App, Remote, until } from '../driver';
import { percentile } from './probes';
import { row } from './report';

const RESTARTS = 5;

/** Times from the restarted server's first answer until a browser source shows a new score. */
export async function benchReconnect(): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  let app = await App.launch();
  const remote = new Remote((await app.remote()).address);
  await page.goto(`${remote.address}/strip`);
  await page.locator('[data-screen]').waitFor();
  const waits: number[] = [];
  for (const amount of range(RESTARTS).map((index) => index + 1)) {
    await app.kill();
    const starting = App.launch({ dataDir: app.dataDir, args: ['--port', new URL(remote.address).port] });
    await until('the server', () =>
      remote.run('score.set', { player: 1, amount }).then(
        () => true,
        () => false,
      ),
    );
    const began = performance.now();
    await page.waitForFunction(
      (text) => document.querySelector('[data-score]')?.textContent === text,
      `$${amount}`,
    );
    waits.push(performance.now() - began);
    app = await starting;
  }
  await Promise.all([app.close(), browser.close()]);
  rmSync(app.dataDir, { recursive: true, force: true });
  const slowest = percentile(waits, 1);
  row(
    `A browser source is back after a restart, slowest of ${RESTARTS}`,
    `${slowest.toFixed(0)} ms`,
    '',
    'within 1 s',
    slowest <= 1000,
  );
}
