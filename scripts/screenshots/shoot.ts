import type { Page } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../cli/setup/run.mjs';
import type { ScreenName } from '../../shared/protocol/outputs';
import { App, type Remote } from '../driver';

export const FOLDER = path.join(root, 'screenshots');
/** Long enough for counters to roll and a hit to stop flashing. */
export const SETTLED_MS = 1700;

const DOCS = path.join(root, 'docs');

function isInManual(picture: string): boolean {
  return readdirSync(DOCS, { recursive: true, encoding: 'utf8' }).some(
    (name) =>
      name.endsWith('.md') && readFileSync(path.join(DOCS, name), 'utf8').includes(`pictures/${picture}.jpg`),
  );
}

export interface Scene {
  /** Command-line flags, in addition to the seed. */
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

  /** Waits for `afterMs`, or longer if the picture is for the manual, and then saves a picture of each screen. */
  async snap(name: string, screens: ScreenName[], afterMs = SETTLED_MS): Promise<void> {
    const isKept = screens.some((screen) => isInManual(`${screen}-${name}`));
    await pause(isKept ? Math.max(afterMs, SETTLED_MS) : afterMs);
    for (const screen of screens) await this.save(`${screen}-${name}`, await this.app.page(screen));
  }

  async save(name: string, page: Page): Promise<void> {
    await page.screenshot({ path: path.join(FOLDER, `${name}.png`) });
    console.log(`screenshots/${name}.png`);
    if (process.argv.includes('--manual') && isInManual(name)) await this.#putInManual(name);
  }

  async #putInManual(name: string): Promise<void> {
    const jpeg = await this.app.electron.evaluate(
      ({ nativeImage }, { file, mostWidth }) => {
        const picture = nativeImage.createFromPath(file);
        const width =
          picture.getSize().width > mostWidth ? picture.getSize().width / 2 : picture.getSize().width;
        return picture.resize({ width, quality: 'best' }).toJPEG(75).toString('base64');
      },
      { file: path.join(FOLDER, `${name}.png`), mostWidth: 1400 },
    );
    writeFileSync(path.join(DOCS, 'pictures', `${name}.jpg`), jpeg, 'base64');
  }

  /** Loads a file made for the scene. */
  async load(name: string, text: string): Promise<void> {
    writeFileSync(path.join(this.app.dataDir, name), text);
    await this.remote.run('file.load', { path: name });
  }
}
