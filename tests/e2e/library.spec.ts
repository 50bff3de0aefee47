import type { Page } from '@playwright/test';
import { readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { openPack } from '../../electron/library/jobs/pack-file';
import { DISK } from '../../electron/storage/disk';
import { launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { SHIPPED } from '../support/files';
import { MEDIA_QUIZ, OLD_VIDEO, PICTURE } from '../support/media';
import { expect, openPage, press } from './support/fixtures';
import { test } from './support/headless';

const click = (page: Page, name: string) => page.getByRole('button', { name }).first().click();
const playing = (page: Page) =>
  page
    .locator('video')
    .evaluate(({ currentTime, paused }: HTMLVideoElement) => [Math.round(currentTime), paused]);

test('a picture and a clip play in a window and a browser source, and the pre-show check names what will not @slow', async ({
  launch,
  folderWith,
}) => {
  const quiz = folderWith({
    ...MEDIA_QUIZ,
    'quiz.csv': `${MEDIA_QUIZ['quiz.csv']}\nWhich is old?,Red,Green,Blue,old.mp4,,,`,
    'old.mp4': OLD_VIDEO,
  });
  const { operator, board, remote } = await launch({
    outputs: ['board'],
    args: ['--game', 'question-time', '--load', path.join(quiz, 'quiz.csv')],
  });
  await remote.run('pre-show');
  await expect(
    operator.getByRole('region', { name: 'pictures and clips' }).locator('[data-finding]'),
  ).toHaveText([/old\.mp4 is AVI, which can't be played here/]);
  await remote.run('close');

  const browser = await launchBrowser();
  try {
    const source = await browser.newPage();
    await source.goto(`${remote.address}/board`);
    await remote.run('questions.deal', { bank: 'quiz.csv', inOrder: true, categories: [] });
    await remote.keys('Enter');
    for (const page of [board, source])
      await expect(page.locator('[data-media] img')).toHaveJSProperty('naturalWidth', 160);
    await remote.keys('1');
    await expect(async () => {
      await remote.post('/api/key', { key: 'Enter' });
      expect((await remote.state()).presentation.media?.kind).toBe('video');
    }).toPass();
    for (const page of [board, source]) await expect.poll(() => playing(page)).toEqual([5, true]);
    await click(operator, 'Replay');
    for (const page of [board, source])
      await expect.poll(() => playing(page), { intervals: [100] }).toEqual([3, false]);
  } finally {
    await browser.close();
  }
});

test('the editor marks a faulty row, takes a dropped picture and a paste by its header, and saves once on a double click', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({ 'boards/quiz.txt': 'Question\tAnswer\nOne?\tYes\nTwo?\t' });
  const { operator } = await launch({ outputs: [], dataDir });
  await press(operator, 'Ctrl+F');
  await click(operator, 'Edit quiz.txt');
  await expect(operator.locator('[data-faulty]').getByLabel('Question')).toHaveValue('Two?');
  await operator.getByLabel('Answer, row 2', { exact: true }).fill('No');

  const dataTransfer = await operator.evaluateHandle(
    (bytes) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(bytes)], 'red.png'));
      return carried;
    },
    [...PICTURE],
  );
  await operator.getByLabel('Question, row 1', { exact: true }).dispatchEvent('drop', { dataTransfer });
  await expect(operator.getByLabel('Media, row 1')).toHaveValue('media/red.png');
  await operator.getByLabel('Category, row 3').evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/plain',
      'Question\tWrong 1\tWrong 2\tAnswer\nRed planet?\tVenus\tPluto\tMars',
    );
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(operator.getByLabel('Answer, row 3', { exact: true })).toHaveValue('Mars');

  await operator.getByRole('button', { name: 'Save', exact: true }).dblclick();
  await click(operator, 'Save and use in the show…');
  await expect(operator.locator('[data-verdict]')).toContainText('quiz.csv holds 3 items');
  expect(readFileSync(path.join(dataDir, 'boards/media/red.png'))).toEqual(PICTURE);
});

test('colouring two slides leaves each its amount', async ({ launch }) => {
  const { operator, app } = await launch({ outputs: [] });
  await press(operator, 'Ctrl+F');
  await click(operator, 'Edit a copy of NOWHAMMY.DAT');
  await operator.getByRole('button', { name: 'Square 2, slide 1' }).click({ modifiers: ['Control'] });
  await operator.getByLabel('Colour').selectOption('RED');
  await operator.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(operator.locator('[data-editor-message]')).toContainText('Saved');
  const [before, after] = [
    path.join(SHIPPED, 'NOWHAMMY.DAT'),
    path.join(app.dataDir, 'boards/My NOWHAMMY.DAT'),
  ].map((file) => readFile(file, DISK, ALL_FORMATS).items);
  expect(after.map(({ caption }) => caption)).toEqual(before.map(({ caption }) => caption));
  expect(after[0].color).toBe(after[3].color);
  expect(after[0].color).not.toBe(before[0].color);
});

test('a browser console sends a logo and a sheet with its picture, and gets a pack and a log', async ({
  serve,
  folderWith,
}) => {
  const { address, dataDir } = await serve();
  const quiz = folderWith({
    'quiz.csv': 'Question,Answer,Image\nWhich colour?,Red,red.png',
    'red.png': PICTURE,
  });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    // Listening from the start, since a click can come before a new listener has taken effect.
    page.on('filechooser', () => {});
    const choose = async (button: string, names: string[]) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, button)]);
      await chooser.setFiles(names.map((name) => path.join(quiz, name)));
    };
    const download = async (button: string) =>
      (await Promise.all([page.waitForEvent('download'), click(page, button)]))[0];
    await page.goto(`${address}/console?token=${TOKEN}`);
    await openPage(page, 'Media and sound');
    await choose('Choose a file for Logo', ['red.png']);
    await expect(page.getByRole('button', { name: 'Use ours for Logo' })).toBeVisible();
    expect(readdirSync(path.join(dataDir, 'chosen'), { recursive: true }).at(-1)).toMatch(/red\.png$/);

    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await press(page, 'Ctrl+F');
    await expect(page.getByRole('button', { name: 'Browse for a file…' })).toBeVisible();
    await choose('Browse for a file…', ['red.png', 'quiz.csv']);
    await click(page, 'Load it');
    await expect(page.getByRole('row', { name: /^quiz\.csv/ })).toContainText('from a browserin use');
    const { entries } = await openPack(await (await download('Make a show pack…')).path());
    expect(entries.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['order/1/red.png', 'pictures/logo.png']),
    );
    await openPage(page, 'Log');
    expect((await download('Export as CSV')).suggestedFilename()).toBe('Show-log.csv');
  } finally {
    await browser.close();
  }
});
