import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../shared/lists';
import { until } from '../driver';
import { percentile } from './probes';
import { row } from './report';
import { withRig } from './rig';
import { SETTLE_MS } from './show';

const CRASHES = 4;
const PAINTED_AT = `performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0]?.startTime`;

/** From killing the process that the outputs share to the last of them showing its screen again. */
export function benchCrash(): Promise<void> {
  return withRig({}, async ({ app }) => {
    const waits: number[] = [];
    for (const _ of range(CRASHES)) {
      await pause(SETTLE_MS);
      const killedAt = await app.electron.evaluate(({ webContents }) => {
        const board = webContents.getAllWebContents().find((each) => each.getURL().endsWith('/board'));
        if (board) process.kill(board.getOSProcessId(), 'SIGKILL');
        return Date.now();
      });
      await pause(SETTLE_MS);
      const backAt = await until('the outputs', async () => {
        const times = await app.electron.evaluate(
          ({ webContents }, script) =>
            Promise.all(
              webContents
                .getAllWebContents()
                .filter((each) => !each.getURL().endsWith('/console'))
                .map((each) => each.executeJavaScript(script) as Promise<number>),
            ),
          PAINTED_AT,
        );
        return times.every((time) => time > killedAt) ? Math.max(...times) : undefined;
      });
      waits.push(backAt - killedAt);
    }
    const slowest = percentile(waits, 1);
    row(
      `All outputs are back after their crash, slowest of ${CRASHES}`,
      `${slowest.toFixed(0)} ms`,
      '',
      'within 1 s',
      slowest <= 1000,
    );
  });
}
