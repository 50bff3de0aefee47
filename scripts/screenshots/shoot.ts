import type { Page } from '@playwright/test';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../cli/setup/run.mjs';
import type { ScreenName } from '../../shared/protocol/outputs';
import { App, type Remote } from '../driver';

export const FOLDER = path.join(root, 'screenshots');
/** Long enough for counters to roll and a hit to stop flashing. */
export const SETTLED_MS = 1700;

export interface Scene {
  /** Flags besides the seed. */
  args?: string[];
  startPage?: 'kept';
  play(shoot: Shoot): Promise<void>;
}

/** One run of the real app, and the pictures taken of it. */
export class Shoot {
  readonly app: App;
  readonly remote: Remote;

  constructor(app: App, remote: Remote) {
    this.app = app;
    this.remote = remote;
  }

  static async of(scene: Scene): Promise<void> {
    mkdirSync(FOLDER, { recursive: true });
    const app = await App.launch({ args: ['--seed', '7', '--mute', ...(scene.args ?? [])] });
    try {
      const shoot = new Shoot(app, await app.remote(scene.startPage));
      for (const screen of ['board', 'scoreboard', 'monitor'] as const) await app.resize(screen, 1920, 1080);
      await app.resize('console', 1366, 700);
      await scene.play(shoot);
    } finally {
      await app.close();
      rmSync(app.dataDir, { recursive: true, force: true });
    }
  }

  /** Saves some screens as they are so many milliseconds from now. */
  async snap(name: string, screens: ScreenName[], afterMs = SETTLED_MS): Promise<void> {
    await pause(afterMs);
    for (const screen of screens) await this.save(`${screen}-${name}`, await this.app.page(screen));
  }

  async save(name: string, page: Page): Promise<void> {
    await page.screenshot({ path: path.join(FOLDER, `${name}.png`) });
    console.log(`screenshots/${name}.png`);
  }

  /** Loads a file made for the scene. */
  async load(name: string, text: string): Promise<void> {
    writeFileSync(path.join(this.app.dataDir, name), text);
    await this.remote.run('file.load', { path: name });
  }
}
