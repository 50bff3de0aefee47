import AxeBuilder from '@axe-core/playwright';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { storedSettings } from '../../scripts/clients';
import { VIDEO } from '../support/media';
import { activate, expect, press, test, xdotool } from './support/fixtures';

const FULL = { width: 1366, height: 700 };

const boundsOf = (app, title) =>
  app.electron.evaluate(({ BrowserWindow }, wanted) => {
    const window = BrowserWindow.getAllWindows().find((each) => each.getTitle() === wanted)!;
    return { ...window.getBounds(), isFull: window.isFullScreen() };
  }, title);

/** Presses GO until it is taken, since one that comes at once is a doubled press. */
const go = (operator, next: string) =>
  expect(async () => {
    if ((await operator.locator('[data-go]').textContent()).includes(next)) await press(operator, 'PageDown');
    await expect(operator.locator('[data-go]')).not.toContainText(next, { timeout: 600 });
  }).toPass();

test('a first run gets from the start page to a refereed spin in two clicks, and never shows it again', async ({
  launch,
}) => {
  const { app, operator, state } = await launch({ startPage: 'kept', outputs: [] });
  await expect(operator.getByLabel('Name of player 1')).toBeFocused();
  expect(
    (await new AxeBuilder({ page: operator }).setLegacyMode().analyze()).violations.filter(
      ({ impact }) => impact !== 'moderate',
    ),
  ).toEqual([]);
  await operator.keyboard.type('Red');
  await press(operator, 'Tab');
  await operator.keyboard.type('Blue');
  await operator.getByRole('button', { name: 'Start', exact: true }).click();
  await operator.locator('[data-go]').click();
  await expect.poll(state).toMatchObject({
    mode: 'referee',
    spinning: true,
    podiums: [{ name: 'Red' }, { name: 'Blue' }],
  });

  await app.close();
  const again = await launch({ dataDir: app.dataDir, startPage: 'kept' });
  await expect(again.operator.locator('[data-address]')).not.toHaveAttribute('data-page');
});

test('Esc skips the start page to the manual show, whose six usual actions a remembered switch makes all', async ({
  launch,
}) => {
  const { app, operator } = await launch({ startPage: 'kept', outputs: [] });
  await expect(operator.getByRole('dialog', { name: 'Start' })).toBeVisible();
  await press(operator, 'Escape ]');
  await expect(operator.locator('[data-player="2"] [data-score]')).toHaveText('$1,000');
  await expect(operator.locator('[data-player="2"] button')).toHaveCount(6);
  await operator.getByLabel('Show every button').click();

  await operator.getByRole('button', { name: 'Connect', exact: true }).click();
  await expect(operator.locator('[data-go]')).toBeDisabled();
  await expect(operator.getByRole('navigation', { name: 'Pages' }).locator('[aria-current=page]')).toHaveText(
    'Screens',
  );

  const bounds = { x: 200, y: 120, width: 1200, height: 640 };
  await app.electron.evaluate(
    ({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0]!.setBounds(wanted),
    bounds,
  );
  await expect.poll(() => storedSettings(app.dataDir).windowBounds.console?.width).toBe(1200);
  const left = await boundsOf(app, 'Big Board - Console');
  await app.kill();
  const again = await launch({ dataDir: app.dataDir });
  await expect(again.operator.locator('[data-player="2"] button')).toHaveCount(29);
  await expect.poll(() => boundsOf(again.app, 'Big Board - Console')).toEqual(left);
});

test("an evening is built by hand, and its five items run on GO and the game's own keys @slow", async ({
  launch,
  folderWith,
}) => {
  const { app, operator, board, state } = await launch({ outputs: ['board'] });
  await app.resize('console', FULL.width, FULL.height);
  await operator.getByRole('button', { name: 'Prepare' }).click();
  const items = operator.getByRole('list', { name: 'Items' }).getByRole('button');
  const add = async (name: string) => {
    await operator.getByRole('group', { name: 'Add an item' }).getByRole('button', { name }).click();
    await expect(operator.getByRole('list', { name: 'Items' }).locator('[aria-current=true]')).toContainText(
      name === 'Game' ? 'WHAMMY!' : name,
    );
  };

  await add('Video');
  const film = path.join(folderWith(), 'sponsor.webm');
  writeFileSync(film, VIDEO);
  const chooser = operator.waitForEvent('filechooser');
  await operator.getByRole('button', { name: 'Choose a video…' }).click();
  await (await chooser).setFiles(film);
  await expect(operator.getByText('sponsor.webm')).toBeVisible();
  await add('Slide');
  await operator.getByLabel('Title on air').fill('Quiz <b>night</b>');
  await items.nth(1).dragTo(items.first());
  await expect(items.first()).toContainText('Quiz <b>night</b>');
  await items.nth(1).click();
  await add('Standings');
  await add('Game');
  await items.nth(3).press('Alt+ArrowUp');
  await expect(items.nth(2)).toContainText('WHAMMY!');
  await operator.getByRole('combobox', { name: 'Game' }).selectOption('Tik-Tak-Kno');
  await operator.getByRole('combobox', { name: /^Players(?! in)/ }).selectOption('names');
  await operator.getByLabel('Name of player 1').fill('Red');
  await operator.getByLabel('Name of player 2').fill('Blue');
  await add('Break');
  expect(
    (await new AxeBuilder({ page: operator }).setLegacyMode().analyze()).violations.filter(
      ({ impact }) => impact !== 'moderate',
    ),
  ).toEqual([]);
  expect(await state()).toMatchObject({ game: 'whammy', presentation: { onAir: { kind: 'game' } } });

  await press(operator, 'Escape');
  await go(operator, 'Start: Quiz');
  await expect(board.locator('[data-screen=item]')).toContainText('Quiz <b>night</b>');
  await go(operator, 'Next: Video');
  await expect
    .poll(() => board.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
    .toBeGreaterThan(0.2);
  await go(operator, 'Next: Tik-Tak-Kno');
  await expect(board.locator('[data-transition]')).toHaveCount(0);

  const step = operator.locator('[data-step]');
  await expect(async () => {
    if ((await step.getAttribute('data-step')) === 'ready') await press(operator, 'Enter');
    await expect(step).toHaveAttribute('data-step', 'picking', { timeout: 600 });
  }).toPass();
  for (const arrows of ['', 'ArrowUp', 'ArrowUp ArrowLeft', 'ArrowLeft', 'ArrowDown ArrowRight'])
    await press(operator, `${arrows} Enter Y Enter`.trim());
  await expect(step).toHaveAttribute('data-step', 'over');
  await go(operator, 'Next: Break');
  await expect(board.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/);
  await go(operator, 'Next: Standings');
  await expect(board.locator('[data-screen=evening]')).toContainText('3 points');
  await expect(operator.locator('[data-lateness]')).toContainText('min ahead');
});

test('one screen fills the display, hides what the audience has not seen, and outlasts a kill', async ({
  launch,
}) => {
  const { app, operator, remote } = await launch({
    args: ['--game', 'whammy', '--mode', 'referee', '--seed', '7'],
    outputs: [],
  });
  await remote.keys('S S S Enter');
  const answer = (await operator.locator('[data-secret]').textContent())!;
  await press(operator, 'Ctrl+Enter');
  await expect.poll(() => boundsOf(app, 'Big Board - Console')).toMatchObject({ isFull: true });
  await press(operator, 'PageDown F11');
  const uncover = operator.getByRole('button', { name: /They have answered/ });
  await expect(uncover).toBeVisible();
  expect(await operator.content()).not.toContain(answer);

  await app.kill();
  const again = await launch({ dataDir: app.dataDir });
  await expect.poll(() => boundsOf(again.app, 'Big Board - Console')).toMatchObject({ isFull: true });
  await again.operator.getByRole('button', { name: /They have answered/ }).click();
  await again.operator.locator('footer').getByRole('button', { name: answer }).click();
  await expect(again.operator.locator('footer p')).toContainText('choose');
  await press(again.operator, 'Ctrl+Enter');
  await expect.poll(() => boundsOf(again.app, 'Big Board - Console')).toMatchObject({ isFull: false });
  await expect(again.operator.getByRole('button', { name: 'Show me the answers' })).toBeVisible();
});

test('a clicker can be made to work while another program has the keyboard', async ({ launch }) => {
  const { app, remote, state } = await launch({ outputs: [] });
  await launch({ outputs: ['scoreboard'] });
  await remote.run('settings.change', { globalClicker: true });
  activate('Big Board - Scoreboard');
  await expect
    .poll(() => app.electron.evaluate(({ globalShortcut }) => globalShortcut.isRegistered('PageDown')))
    .toBe(true);
  xdotool('key', 'Next');
  await expect.poll(state).toMatchObject({ spinning: true });
  xdotool('key', 'Prior');
  await expect.poll(state).toMatchObject({ spinning: false });
});
