import { STEADY_MS } from '../../../shared/input/step-watch';
import { test as base, expect, type Page } from '@playwright/test';
import type { WhammyView } from '@shared/games/whammy/views';
import { execFileSync, spawnSync } from 'node:child_process';
import { usePrivateDisplay } from '../../../cli/setup/display.mjs';
import { storedSettings } from '../../../scripts/clients';
import { App, type LaunchOptions } from '../../../scripts/driver';
import { scratchFolders } from '../../support/files';

export { expect };

const wentOnAt = new WeakMap<Page, number>();

/** Types keys into a page. They are written with spaces between them, as in the key tables. */
export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) {
    const goesOn = /^(Enter|(Shift\+)?Page(Up|Down))$/.test(key);
    // If this key came any sooner, the app would ignore it as a doubled press.
    if (goesOn)
      await page.waitForTimeout(Math.max(0, (wentOnAt.get(page) ?? 0) + STEADY_MS + 60 - Date.now()));
    await page.keyboard.press(
      key === '+'
        ? 'Shift+Equal'
        : key.replace('Ctrl', 'Control').replace(/^[A-Z]$/, (letter) => letter.toLowerCase()),
    );
    if (goesOn) wentOnAt.set(page, Date.now());
  }
}

export function xdotool(...args: string[]) {
  return execFileSync('xdotool', args, { encoding: 'utf8', timeout: 20_000 }).trim();
}

/** Returns the active window's id, or an empty string while the focus is moving between windows. */
export function activeWindow() {
  return spawnSync('xdotool', ['getactivewindow'], { encoding: 'utf8' }).stdout.trim();
}

/** Waits for a window with this title, and gives it the keyboard. */
export function activate(title: string) {
  const [id] = xdotool('search', '--sync', '--onlyvisible', '--name', `^${title}$`).split('\n');
  xdotool('windowactivate', '--sync', id!);
  return id!;
}

/** Types a path into the system's file dialog. */
export async function answerDialog(title: string, file: string) {
  const id = activate(title);
  xdotool('key', 'ctrl+l', 'ctrl+a');
  xdotool('type', '--delay', '4', file);
  // The dialog ignores its button while it is still completing the name.
  await expect(() => {
    if (activeWindow() === id) xdotool('key', title.startsWith('Save') ? 'alt+s' : 'alt+o');
    expect([id, '']).not.toContain(activeWindow());
  }).toPass({ timeout: 15_000, intervals: [500] });
}

/** A test machine has no speakers. A picture's address ends with its question, which a slow window can miss. */
const HARMLESS = /audio device|status of 404.*\/ticket\//;

async function start(options: LaunchOptions, errors: string[]) {
  const app = await App.launch(options);
  const watch = (page: Page) => {
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const text = `${message.text()} ${message.location().url}`;
      if (message.type() === 'error' && !HARMLESS.test(text)) errors.push(text);
    });
  };
  app.electron.windows().forEach(watch);
  app.electron.on('window', watch);
  const [operator, board, scoreboard, monitor] = await Promise.all(
    (['console', 'board', 'scoreboard', 'monitor'] as const).map(async (name) =>
      name === 'console' || storedSettings(app.dataDir).openOutputs.includes(name)
        ? app.page(name)
        : undefined,
    ),
  );
  const remote = await app.remote(options.startPage);
  return {
    app,
    remote,
    operator: operator!,
    board: board!,
    scoreboard: scoreboard!,
    monitor: monitor!,
    state: () => remote.state<WhammyView>(),
  };
}

export type Running = Awaited<ReturnType<typeof start>>;

interface Fixtures {
  folderWith: ReturnType<typeof scratchFolders>;
  /** Starts the real app. It is closed after the test, which fails if any page reported an error. */
  launch: (options?: LaunchOptions) => Promise<Running>;
}

export const test = base.extend<Fixtures, { display: void }>({
  // Each worker has its own display, so that workers don't compete for the keyboard focus.
  display: [
    async ({}, provide) => {
      const stop = await usePrivateDisplay();
      await provide();
      stop();
    },
    { scope: 'worker', auto: true },
  ],
  async folderWith({}, provide) {
    const cleanUps: (() => void)[] = [];
    await provide(scratchFolders((cleanUp) => cleanUps.push(cleanUp)));
    for (const cleanUp of cleanUps) cleanUp();
  },
  async launch({ folderWith }, provide) {
    const errors: string[] = [];
    const started: Running[] = [];
    await provide(async (options = {}) => {
      started.push(await start({ dataDir: folderWith(), ...options }, errors));
      return started.at(-1)!;
    });
    for (const { app } of started) await app.close();
    expect(errors).toEqual([]);
  },
});

const WORKSPACES = {
  Prepare: ['Running order', 'People', 'Standings', 'Files', 'Look', 'Media and sound'],
  Connect: ['Screens', 'Phones and buzzers', 'Presenter and OBS'],
};

/** Opens a page of the console by clicking, as a host would. */
export async function openPage(operator: Page, name: string) {
  const [workspace] = Object.entries(WORKSPACES).find(([, pages]) => pages.includes(name)) ?? [];
  if (workspace) await operator.getByRole('navigation', { name: 'Workspaces' }).getByText(workspace).click();
  else await operator.getByRole('region', { name: 'Done, now and next' }).getByText('New show').click();
  await operator.getByRole('navigation', { name: 'Pages' }).getByText(name, { exact: true }).click();
}
