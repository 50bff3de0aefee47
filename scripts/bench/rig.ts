import type { Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { App, type LaunchOptions } from '../driver';
import { firstBoardFrame, instrument } from './probes';

export const BASELINE: LaunchOptions = { entry: path.join(import.meta.dirname, 'baseline/main.cjs') };

// Half the board's keys start or stop a spin, which redraws every slide; the rest move the pointer.
export const BOARD_KEYS = ['Enter', 'Space', 'y', 'r'];
export const SCOREBOARD_KEYS = ['[', 'F10', ']', 'F9', "'", ','];

export interface Rig {
  app: App;
  operator: Page;
  board: Page;
  scoreboard: Page;
  launchMs: number;
}

/** Starts the app or the baseline, uses it, and closes it. A data folder that was given is kept. */
export async function withRig<T>(options: LaunchOptions, work: (rig: Rig) => Promise<T>): Promise<T> {
  const began = Date.now();
  const app = await App.launch(options);
  try {
    const launchMs = (await firstBoardFrame(app)) - began;
    const [operator, board, scoreboard, monitor] = await Promise.all([
      app.page('console'),
      app.page('board'),
      app.page('scoreboard'),
      app.page('monitor'),
    ]);
    for (const page of [board, scoreboard, monitor])
      await page.waitForFunction(() => innerWidth === 1920 && innerHeight === 1080);
    // Past the start page, which would take the keys as typing.
    if (options !== BASELINE) await app.remote();
    for (const page of [operator, board, scoreboard]) await instrument(page);
    return await work({ app, operator, board, scoreboard, launchMs });
  } finally {
    await app.close();
    if (!options.dataDir) rmSync(app.dataDir, { recursive: true, force: true });
  }
}
