import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { electronSwitches } from '../cli/setup/index.mjs';
import { root } from '../cli/setup/run.mjs';
import { ensureRuntime } from '../cli/setup/runtime.mjs';
import { foldersOf } from '../electron/storage/folders';
import { openStorage } from '../electron/storage/open';
import { upgrade } from '../electron/upgrade/upgrade';
import type { Args } from '../shared/call';
import { type Output, type ScreenName, windowTitle } from '../shared/protocol/outputs';

export const TOKEN = 'a-token-for-driving-the-app';
const AS_HOST = { Authorization: `Bearer ${TOKEN}` };

export interface LaunchOptions {
  /** Another Electron program to run in the app's place. */
  entry?: string;
  args?: string[];
  dataDir?: string;
  env?: Record<string, string>;
  /** The audience windows to open, where not all are wanted. Each costs about a second. */
  outputs?: Output[];
  startPage?: 'kept';
}

export function scratchFolder(): string {
  return mkdtempSync(path.join(tmpdir(), 'big-board-'));
}

export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  ms = 20_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + ms;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Calls a running app's HTTP API as its host. */
export class Remote {
  readonly address: string;

  constructor(address: string) {
    this.address = address;
  }

  get(route: string): Promise<Response> {
    return this.#fetch(route, { headers: AS_HOST });
  }

  post(route: string, body: unknown): Promise<Response> {
    return this.#fetch(route, { method: 'POST', headers: AS_HOST, body: JSON.stringify(body) });
  }

  async state<View>(): Promise<View> {
    return (await (await this.#fetch('/api/state')).json()) as View;
  }

  /** Presses keys, written with spaces between them. Each must be accepted. */
  async keys(keys: string): Promise<void> {
    for (const key of keys.split(' ')) await this.#accepted('/api/key', { key });
  }

  run(id: string, args?: Args): Promise<void> {
    return this.#accepted('/api/command', { id, args });
  }

  /** Keeps to the server's limit on requests, as any client must. */
  #fetch(route: string, init?: RequestInit): Promise<Response> {
    return until('the rate limit', async () => {
      const response = await fetch(`${this.address}${route}`, init);
      if (response.status !== 429) return response;
      await response.text();
      return undefined;
    });
  }

  async #accepted(route: string, body: object): Promise<void> {
    const response = await this.post(route, body);
    const answer = await response.text();
    if (!response.ok) throw new Error(`${JSON.stringify(body)} was answered with ${answer}`);
  }
}

/** The real app under Playwright, for tests, screenshots and the benchmark. */
export class App {
  readonly electron: ElectronApplication;
  readonly dataDir: string;

  constructor(electron: ElectronApplication, dataDir: string) {
    this.electron = electron;
    this.dataDir = dataDir;
  }

  static async launch({
    entry = root,
    args = [],
    dataDir = scratchFolder(),
    env,
    outputs,
  }: LaunchOptions = {}): Promise<App> {
    if (outputs) {
      const folders = foldersOf(root, dataDir);
      upgrade(folders);
      openStorage(folders).settings.update({ openOutputs: outputs });
    }
    const electron = await _electron.launch({
      executablePath: ensureRuntime(),
      args: [
        '-r',
        path.join(root, 'scripts/hold-start.cjs'),
        ...electronSwitches(),
        entry,
        '--data-dir',
        dataDir,
        '--port',
        '0',
        ...args,
      ],
      env: {
        ...(process.env as Record<string, string>),
        BIG_BOARD_TOKEN: TOKEN,

        ...env,
      },
    });
    // Wait until the app has opened its data folder, because callers read that folder.
    await electron.evaluate(async ({ app }) => {
      (Reflect.get(globalThis, 'driverIsAttached') as () => void)();
      await app.whenReady();
      await new Promise(setImmediate);
    });
    return new App(electron, dataDir);
  }

  /** A window's page, once it has drawn. */
  async page(screen: ScreenName): Promise<Page> {
    const page = await until(`the ${screen} window`, () =>
      this.electron.windows().find((each) => each.url().split('?')[0]?.endsWith(`/${screen}`)),
    );
    await page.locator('[data-screen]').first().waitFor({ state: 'attached' });
    return page;
  }

  /** A first run's start page is skipped, unless it is to be `kept`. */
  async remote(startPage?: 'kept'): Promise<Remote> {
    const desk = (await this.page('console')).locator('[data-address]');
    const remote = new Remote((await desk.getAttribute('data-address')) ?? '');
    if (!startPage && (await desk.getAttribute('data-page')) === 'start') {
      await desk.page().keyboard.press('Escape');
      await until('the start page to go', async () => (await desk.getAttribute('data-page')) === null);
    }
    return remote;
  }

  async resize(screen: ScreenName, width: number, height: number): Promise<void> {
    const page = await this.page(screen);
    await this.electron.evaluate(
      ({ BrowserWindow }, wanted) =>
        BrowserWindow.getAllWindows()
          .find((window) => window.getTitle() === wanted.title)
          ?.setContentSize(wanted.width, wanted.height),
      { title: windowTitle(screen), width, height },
    );
    await page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, {
      width,
      height,
    });
  }

  /** Kills the app without warning, as a power cut would. */
  async kill(): Promise<void> {
    const gone = this.electron.waitForEvent('close');
    this.electron.process().kill('SIGKILL');
    await gone;
  }

  close(): Promise<void> {
    return this.electron.close();
  }
}
