import { cpSync, readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { catalogueOf } from '@shared/evening/plan/wording';
import { GAMES } from '@shared/games';
import { THEME_NAMES } from '@shared/kit/themes';
import { seededRandom } from '@shared/random';
import { launchBrowser, seatCode } from '../../scripts/clients';
import { ROOT } from '../support/files';
import { PICTURE, VIDEO } from '../support/media';
import { expect, press } from './support/fixtures';
import { test } from './support/headless';
import { tour } from './support/tour';

const LONGEST_NAME = 'Аполлинария Константиновна Вознесенская!';

/** Every Latin letter becomes a Cyrillic one, and every message grows by about a third. */
function pseudo(message: string) {
  return message.replace(
    /(?<! (?:one|other|=0) )\{\w+(?:\}|, plural,)|(?:one|other|=0) (?=\{)|([a-z]+)/gi,
    (found, word) =>
      word
        ? word.replace(/./g, (letter) => (letter < 'a' ? 'Н' : 'н')) + 'ю'.repeat(Math.floor(word.length / 3))
        : found,
  );
}

test('in a pseudo-language no English is left on any screen or phone, and everything fits at 24 px or more @slow', async ({
  serve,
  folderWith,
}) => {
  test.slow();
  const folder = folderWith({
    'quiz.csv': [
      'Category,Question,Answer,Wrong 1,Wrong 2',
      ...Array.from({ length: 40 }, (_, index) => `Тема,Вопрос ${index}?,Да,Нет,Может`),
    ].join('\n'),
    'prizes.csv': 'Prize,Value\nКружка,10\nВелосипед,300',
    'surveys.csv': [
      'Question,Answer 1,#1,Answer 2,#2,Answer 3,#3',
      ...Array.from({ length: 6 }, (_, index) => `Опрос ${index}?,Кот,50,Пёс,30,Ёж,20`),
    ].join('\n'),
  });
  const app = await serve({
    args: [
      '--seed',
      '7',
      '--language',
      'ru',
      '--currency',
      'points',
      '--load',
      `${folder}/prizes.csv`,
      '--load',
      `${folder}/quiz.csv`,
    ],
  });

  cpSync(`${folder}/surveys.csv`, `${app.dataDir}/polls.csv`);
  await app.remote.run('show.new', { game: 'top-answers' });
  await app.remote.run('file.load', { path: 'polls.csv' });
  await app.remote.run('settings.change', { title: 'ШОУ' });
  for (const [key, english] of Object.entries(catalogueOf(GAMES)))
    await app.remote.run('words.set', { key, text: pseudo(english) });
  const browser = await launchBrowser();
  const faults = new Set<string>();
  let read = 0;
  // Jottomania's words and letters are its material, and X and O are marks.
  const material = /\b([A-Z]|GRITS|MOUND)\b/g;
  await tour(browser, app, ['Аня', LONGEST_NAME, 'Вика', 'Гена', 'Даша', 'Егор'], (texts, where, isPhone) => {
    read += texts.length;
    for (const { text, size, overflows } of texts) {
      if (/[a-z$]/i.test(text.replace(material, ''))) faults.add(`${where}: "${text}" is English`);
      if (overflows || (size < 24 && !isPhone)) faults.add(`${where}: "${text}" doesn't fit, at ${size} px`);
    }
  }).finally(() => browser.close());
  expect([...faults]).toEqual([]);
  expect(read).toBeGreaterThan(2000);
});

test('a theme is previewed off air, and then reaches the board, the strip and a phone @slow', async ({
  launch,
}) => {
  const { operator, board, remote } = await launch({ outputs: ['board'] });
  const browser = await launchBrowser();
  const [strip, phone] = [await browser.newPage(), await browser.newPage()];
  await strip.goto(`${remote.address}/strip`);
  await phone.goto(`${remote.address}/play#${await seatCode(remote, 1)}`);
  await remote.run('look');
  await operator.getByLabel('1980s bulbs').check();
  await expect(operator.locator('[data-theme]').first().getByText('BIG BANK').first()).toHaveCSS(
    'font-family',
    /Righteous/,
  );
  await expect(board.getByText('BIG BANK').first()).toHaveCSS('font-family', /Lilita/);
  await operator.getByRole('button', { name: 'Put on air' }).click();
  for (const page of [board, strip, phone])
    await expect(page.getByText('Player 1').first()).toHaveCSS('font-family', /Righteous/);

  // As OBS adds its Custom CSS.
  await strip.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('style'), {
        textContent: ":root { --display-family: 'Rubik Variable' }",
      }),
    ),
  );
  await expect(strip.getByText('Player 1')).not.toHaveCSS('font-family', /Righteous/);
  await browser.close();

  await remote.run('words');
  await operator.getByLabel('Money', { exact: true }).selectOption('GBP');
  await operator.getByLabel('whammy.bigBank').fill('THE POT');
  await operator.keyboard.press('Enter');
  await expect(board.getByText('THE POT £3,000')).toBeVisible();
  await expect(board.locator('[data-square="1"]')).toHaveText('£500');
});

test('whatever the two brand colours, lettering and figures are legible on the set @slow', async ({
  launch,
}) => {
  const { board, remote } = await launch({ outputs: ['board'] });
  const random = seededRandom(1);
  const any = () =>
    `#${random(2 ** 24)
      .toString(16)
      .padStart(6, '0')}`;
  const brands = [
    ['#ffffff', '#000000'],
    ['#00ff00', '#0000ff'],
    ['#ffff00', '#ff0000'],
    ...Array.from({ length: 5 }, () => [any(), any()]),
  ];
  for (const theme of THEME_NAMES) {
    for (const [main, accent] of brands) {
      await remote.run('settings.change', { theme, brand: { main, accent } });
      await expect(board.locator('html')).toHaveCSS('--set', main);
      const [white, figures, ...grounds] = await board.evaluate(() => {
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        return ['lettering', 'trim-8', 'set-1', 'set-2', 'set-3', 'set-4'].map((name) => {
          document.body.style.color = `var(--${name})`;
          context.fillStyle = getComputedStyle(document.body).color;
          context.fillRect(0, 0, 1, 1);
          const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
            (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
          );
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        });
      });
      // The accessibility guidelines' ratios for any text, and for large text.
      expect(white / Math.max(...grounds), `${theme} ${main}`).toBeGreaterThan(4.5);
      expect(figures / Math.max(...grounds), `${theme} ${main} ${accent}`).toBeGreaterThan(3);
    }
  }
});

test("the host's clip plays in place of the gremlin until a key skips it, and bad files fall back with their cause", async ({
  launch,
  folderWith,
}) => {
  const huge = Buffer.from(PICTURE);
  huge.writeUInt32BE(10_000, 16);
  huge.writeUInt32BE(10_000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const own = await launch({
    outputs: ['board'],
    dataDir: folderWith({
      'clips/imp.webm': VIDEO,
      'fonts/text.woff2': readFileSync(
        `${ROOT}/node_modules/@fontsource/outfit/files/outfit-latin-700-normal.woff2`,
      ),
    }),
  });
  await expect(async () => {
    await own.remote.run('routine.play');
    await expect(own.board.locator('[data-routine="imp"] video')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });
  await expect
    .poll(() => own.board.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
    .toBeGreaterThan(0);
  await press(own.operator, 'Alt+S');
  await expect(own.board.locator('[data-routine]')).toHaveCount(0, { timeout: 2000 });
  expect(
    await own.board.evaluate(() =>
      [...document.fonts].some(({ family, status }) => family.includes('Own text') && status === 'loaded'),
    ),
  ).toBe(true);

  const bad = await launch({
    outputs: ['board'],
    dataDir: folderWith({
      'clips/imp.mp4': 'no video',
      'fonts/display.ttf': 'no font',
      'pictures/logo.png': huge,
      'pictures/whammy-1.png': PICTURE,
    }),
  });
  await bad.remote.run('pre-show');
  for (const cause of [
    'imp.mp4 is damaged, or is not a video',
    'display.ttf is damaged or is not a font',
    'logo.png has 100 megapixels',
  ])
    await expect(bad.operator.locator('[data-finding]', { hasText: cause })).toBeVisible();
  await bad.remote.run('routine.play', { routine: 'magic' });
  await expect(bad.board.locator('[data-routine="magic"] img')).toBeVisible();
  await expect(bad.board.locator('[data-routine] svg')).toHaveCount(1);
});
