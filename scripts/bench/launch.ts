import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { range } from 'es-toolkit';
import { electronSwitches } from '../../cli/setup/index.mjs';
import { root } from '../../cli/setup/run.mjs';
import { ensureRuntime } from '../../cli/setup/runtime.mjs';
import { type LaunchOptions, scratchFolder, until } from '../driver';
import { floorOptions } from './floor/pages';
import { spreadRow } from './report';

export const LAUNCHES = 9;
const WINDOWS = 4;
const UNDISTURBED_MS = 3000;

/** Times from starting the process until its last window has painted. The debugger is attached only afterwards. */
export async function launchMs({
  entry = root,
  env,
  dataDir,
}: LaunchOptions & { dataDir: string }): Promise<number> {
  const flags = ['--data-dir', dataDir, '--port', '0'];
  const began = Date.now();
  const child = spawn(
    ensureRuntime(),
    [...electronSwitches(), '--remote-debugging-port=0', entry, ...flags],
    {
      env: { ...process.env, ...env },
    },
  );
  let printed = '';
  child.stderr.on('data', (text: Buffer) => (printed += text.toString()));
  try {
    await pause(UNDISTURBED_MS);
    const browser = await chromium.connectOverCDP(await until('DevTools', () => /ws:\S+/.exec(printed)?.[0]));
    const pages = await until('every window', () =>
      browser
        .contexts()
        .find((each) => each.pages().length === WINDOWS)
        ?.pages(),
    );
    // A page stays blank until all of it is drawn, so its first paint is the one to time.
    const painted = pages.map(async (page) => {
      const time = await page.waitForFunction(
        () =>
          performance.timeOrigin +
          (performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN),
      );
      return time.jsonValue();
    });
    return Math.max(...(await Promise.all(painted))) - began;
  } finally {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
}

export async function benchLaunch(): Promise<void> {
  const [folders, floor] = [scratchFolder(), await floorOptions()];
  const [ours, bare]: [number[][], number[][]] = [[], []];
  for (const run of range(LAUNCHES)) {
    bare.push([await launchMs({ ...floor, dataDir: `${folders}/floor-${run}` })]);
    ours.push([await launchMs({ dataDir: `${folders}/ours-${run}` })]);
  }
  spreadRow('Launch until every window has painted', ours, bare, { share: 0.5, unit: 'ms', most: 1.3 });
  rmSync(folders, { recursive: true, force: true, maxRetries: 5 });
}
