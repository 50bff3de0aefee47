import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { electronSwitches } from '../../cli/setup/index.mjs';
import { ensureRuntime } from '../../cli/setup/runtime.mjs';
import { startMonitors, type Monitors } from '../../scripts/monitors';
import { ROOT } from '../support/files';
import { activate, activeWindow, test as base, expect, openPage, press, xdotool } from './support/fixtures';

const test = base.extend<{ monitors: Monitors }>({
  async monitors({}, provide) {
    const usual = process.env.DISPLAY;
    const monitors = await startMonitors([
      [1366, 768],
      [1280, 720],
      [1024, 768],
    ]);
    process.env.DISPLAY = monitors.display;
    await provide(monitors);
    process.env.DISPLAY = usual;
    monitors.stop();
  },
});

test.skip(process.platform !== 'linux', 'Needs an X server');

/** Where each window is: `full` or its size, and how far across. */
const placesOf = (app) =>
  app.electron.evaluate(({ BrowserWindow }) =>
    Object.fromEntries(
      BrowserWindow.getAllWindows().map((window) => {
        const { x, width, height } = window.getBounds();
        const where =
          x + width <= 1370 ? 'laptop' : `${window.isFullScreen() ? 'full' : `${width}×${height}`} at ${x}`;
        return [window.getTitle().replace('Big Board - ', ''), where];
      }),
    ),
  );

/** Playwright's page stays dead after a crash, so this looks through the main process. */
const inWindow = (app, name, script) =>
  app.electron.evaluate(
    ({ BrowserWindow }, [title, code]) => {
      const contents = BrowserWindow.getAllWindows().find(
        (window) => window.getTitle() === title,
      ).webContents;
      const answer = contents.mainFrame.executeJavaScript(code).catch(() => null);
      return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 200))]).then((value) => ({
        pid: contents.getOSProcessId(),
        value,
      }));
    },
    [`Big Board - ${name}`, script],
  );

test('outputs take spare displays, wait out a pulled cable, and remember what the host chose @slow', async ({
  monitors,
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const { app, operator } = await launch({ dataDir });
  const atFirst = { Console: 'laptop', Board: 'full at 1366', Scoreboard: 'full at 2646', Monitor: 'laptop' };
  await expect.poll(() => placesOf(app)).toEqual(atFirst);
  await press(operator, '[');

  monitors.unplug(2);
  await expect(operator.getByLabel('Warnings')).toContainText('The display for Scoreboard is not connected');
  await expect.poll(() => placesOf(app)).toEqual({ ...atFirst, Scoreboard: 'laptop' });
  // A click goes to whichever window is on top.
  await expect(() => {
    xdotool('mousemove', '1200', '400', 'click', '3');
    expect(xdotool('getactivewindow', 'getwindowname')).toBe('Big Board - Console');
  }).toPass({ timeout: 15_000 });

  monitors.plug(2);
  await expect.poll(() => placesOf(app)).toEqual(atFirst);
  await expect(operator.getByLabel('Warnings')).toBeEmpty();
  await expect
    .poll(() => inWindow(app, 'Scoreboard', 'document.body?.innerText'))
    .toMatchObject({ value: expect.stringContaining('$1,000') });

  await openPage(operator, 'Screens');
  await expect(operator.getByLabel('Connected displays').getByRole('listitem')).toHaveText([
    /1 Console/,
    /2 Board/,
    /3 Scoreboard/,
  ]);
  await operator.getByRole('button', { name: 'Identify' }).click();
  await expect
    .poll(() => placesOf(app))
    .toMatchObject({ 'Display 1': 'laptop', 'Display 2': '320×320 at 1846', 'Display 3': '320×320 at 2998' });
  await operator.getByLabel('Display for Board').selectOption('An ordinary window');
  await operator.getByLabel('Display for Program').selectOption('Display 2');
  await operator.getByLabel('Style of Program').selectOption('Borderless window');
  await operator.getByLabel('Width of Program').fill('800');
  await operator.getByLabel('Height of Program').fill('450');
  await operator.getByRole('button', { name: 'Set size' }).click();
  const chosen = { ...atFirst, Board: 'laptop', Program: '800×450 at 1366' };
  await expect.poll(() => placesOf(app)).toEqual(chosen);
  await expect(operator.getByLabel('Width of Program')).toHaveValue('800');
  await app.close();

  monitors.unplug(2);
  const again = await launch({ dataDir });
  await expect.poll(() => placesOf(again.app)).toEqual({ ...chosen, Scoreboard: 'laptop' });
  monitors.plug(2);
  await expect.poll(() => placesOf(again.app)).toEqual(chosen);
});

for (const [fate, name, signal] of [
  ['crashed', 'Scoreboard', 'SIGKILL'],
  ['crashed', 'Console', 'SIGKILL'],
  ['hung', 'Scoreboard', 'SIGSTOP'],
] as const) {
  test(`a ${fate} ${name} comes back by itself, up to date @slow`, async ({ launch }) => {
    const { app, remote } = await launch();
    const { pid } = await inWindow(app, name, '0');
    const focused = activate('Big Board - Console');
    process.kill(pid, signal);
    await remote.run('players.name', { name1: 'Meanwhile' });
    await expect
      .poll(() => inWindow(app, name, 'document.body?.innerText'), { timeout: 30_000, intervals: [50] })
      .toEqual({ pid: expect.not.closeTo(pid), value: expect.stringContaining('Meanwhile') });
    // The outputs share a process, which the console is never in.
    for (const output of ['Board', 'Monitor'])
      await expect
        .poll(() => inWindow(app, output, 'document.body?.innerText'))
        .toEqual({
          pid: expect.not.closeTo((await inWindow(app, 'Console', '0')).pid),
          value: expect.stringContaining('BIG BANK'),
        });
    await expect.poll(activeWindow).toBe(focused);
  });
}

test('the display is kept awake, a second launch focuses the first, and closing mid-show asks', async ({
  launch,
}) => {
  const { app, operator } = await launch();
  expect(
    await app.electron.evaluate(({ powerSaveBlocker }) =>
      [0, 1].some((id) => powerSaveBlocker.isStarted(id)),
    ),
  ).toBe(true);

  activate('Big Board - Board');
  const second = spawn(ensureRuntime(), [...electronSwitches(), ROOT, '--data-dir', app.dataDir], {
    stdio: 'ignore',
  });
  expect((await once(second, 'exit'))[0]).toBe(0);
  await expect.poll(() => xdotool('getactivewindow', 'getwindowname')).toBe('Big Board - Console');

  await press(operator, '[');
  xdotool('key', 'alt+F4');
  await expect(operator.getByRole('dialog')).toContainText('Quit Big Board?');
  const closed = app.electron.waitForEvent('close');
  xdotool('key', 'Return');
  await closed;
});
