import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../driver';
import { percentile } from './probes';
import { row } from './report';
import { withRig } from './rig';
import { SETTLE_MS } from './show';

const CRASHED = ['/board', '/scoreboard', '/board', '/monitor'];
const PAINTED_AT = `performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0]?.startTime`;

/** Kills an output's process, and times how long it takes for every window that shared it to be drawn again. */
export function benchCrash(): Promise<void> {
  return withRig({}, async ({ app }) => {
    const waits: number[] = [];
    for (const page of CRASHED) {
      await pause(SETTLE_MS);
      const { killedAt, lost } = await app.electron.evaluate(({ webContents }, address) => {
        const all = webContents.getAllWebContents();
        const pid = all.find((each) => each.getURL().endsWith(address))?.getOSProcessId();
        if (!pid) throw new Error(`${address} is not open.`);
        const sharers = all.filter((each) => each.getOSProcessId() === pid).map(({ id }) => id);
        process.kill(pid, 'SIGKILL');
        return { killedAt: Date.now(), lost: sharers };
      }, page);
      await pause(SETTLE_MS);
      const backAt = await until('the outputs', async () => {
        const times = await app.electron.evaluate(
          ({ webContents }, { ids, script }) =>
            Promise.all(
              ids.map((id) => webContents.fromId(id)?.executeJavaScript(script) as Promise<number>),
            ),
          { ids: lost, script: PAINTED_AT },
        );
        return times.every((time) => time > killedAt) ? Math.max(...times) : undefined;
      });
      waits.push(backAt - killedAt);
    }
    const slowest = percentile(waits, 1);
    row(
      `Outputs are back after a crash, slowest of ${CRASHED.length}`,
      `${slowest.toFixed(0)} ms`,
      '',
      'within 1 s',
      slowest <= 1000,
    );
  });
}
