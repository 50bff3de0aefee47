import type { Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { App, type LaunchOptions } from '../driver';
import { instrument } from './probes';

// Half the board's keys start or stop a spin, which redraws every slide; the rest move the pointer.
export const BOARD_KEYS = ['Enter', 'Space', 'y', 'r'];
export const SCOREBOARD_KEYS = ['[', 'F10', ']', 'F9', "'", ','];

export interface Rig {
  app: App;
  operator: Page;
  board: Page;
  scoreboard: Page;
}

/** Starts the app or the floor, runs `work`, and closes it. The data folder is removed unless the caller supplied it. */
export async function withRig<T>(options: LaunchOptions, work: (rig: Rig) => Promise<T>): Promise<T> {
  const app = await App.launch(options);
  try {
    const [operator, board, scoreboard, monitor] = await Promise.all([
      app.page('console'),
      app.page('board'),
      app.page('scoreboard'),
      app.page('monitor'),
    ]);
    for (const page of [board, scoreboard, monitor])
      await page.waitForFunction(() => innerWidth === 1920 && innerHeight === 1080);
    // `app.remote()` closes the start page, which would treat the keys as typing.
    if (!options.entry) await app.remote();
    for (const page of [operator, board, scoreboard]) await instrument(page);
    return await work({ app, operator, board, scoreboard });
  } finally {
    await app.close();
    if (!options.dataDir) rmSync(app.dataDir, { recursive: true, force: true });
  }
}
