import { type Browser, expect, type Page } from '@playwright/test';
import { launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { boardText } from '../support/files';
import { test } from './support/headless';
import { textsOn } from './support/tour';

let browser: Browser;
test.beforeEach(async () => void (browser = await launchBrowser()));
test.afterEach(() => browser.close());

async function open(address: string, width = 1920, height = 1080) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(address);
  return page;
}

/** The mean grey of each square, with its bezel, from a screenshot. */
async function greysOf(board: Page): Promise<number[]> {
  return board.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1920, 1080).getContext('2d')!;
      context.filter = 'grayscale(1)';
      context.drawImage(
        await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))])),
        0,
        0,
      );
      return [...document.querySelectorAll('[data-square]')].map((square) => {
        const { x, y, width, height } = square.getBoundingClientRect();
        const { data } = context.getImageData(x - 11, y - 11, width + 22, height + 22);
        return (
          data.reduce((sum, value, index) => (index % 4 === 0 ? sum + value : sum), 0) / (data.length / 4)
        );
      });
    },
    (await board.screenshot()).toString('base64'),
  );
}

test('the darkest slide, lit, outshines every whammy in greyscale', async ({ serve, folderWith }) => {
  const folder = folderWith({ 'dark.dat': boardText({ 2: 'WHAMMY-1', 9: 'WHAMMY-2', 3: 'BIG BANK' }) });
  const { address, remote } = await serve({ args: ['--load', `${folder}/dark.dat`] });
  const board = await open(`${address}/board`);
  await expect(board.locator('[data-light="3"]')).toBeVisible();
  const greys = await greysOf(board);
  expect(greys[2]).toBeGreaterThan(Math.max(...greys.toSpliced(2, 1)));

  await remote.keys('F11 Enter');
  await expect(board.locator('[data-contestant][aria-current="true"]')).toContainText('Player 2');
});

test('a prize, a question and a win each get the frame, and a stream gets room for its camera and its scores @slow', async ({
  serve,
  folderWith,
}) => {
  const long = 'This answer goes on for as long as it is allowed to. '.repeat(6).slice(0, 300).trim();
  const folder = folderWith({
    'long.csv': `Question,Answer,Wrong 1,Wrong 2\nWhich is longest?,${long},Short,Shorter`,
  });
  const { address, remote } = await serve({ args: ['--load', `${folder}/long.csv`] });
  const board = await open(`${address}/board`);
  await board.locator('[data-light]').waitFor();
  await remote.keys('Y 2');
  await expect(board.locator('[data-prize]')).toHaveText(/^Player 2 WINS .+ WORTH \$\d/);

  const stream = await open(`${address}/board?transparent&strip`);
  const strip = (await stream.locator('[data-screen="strip"]').boundingBox())!;
  const bottomRow = (await stream.locator('[data-square="12"]').boundingBox())!;
  expect(bottomRow.y + bottomRow.height).toBeLessThan(strip.y);
  await expect(stream.locator('[data-centre]')).toHaveCount(0);

  await remote.run('show.new', { mode: 'referee' });
  await remote.keys('S S S Enter');
  await remote.run('routine.play', { routine: 'goo', player: 1 });
  await expect(board.locator('[data-routine]')).toBeVisible();
  await remote.keys('Enter');
  await expect(board.locator('[data-question]')).toBeVisible();
  expect(await board.locator('[data-routine]').count()).toBe(0);
  await remote.keys('Enter F11 7');
  await expect(board.getByRole('listitem')).toHaveCount(3);
  await expect(board.getByRole('listitem').filter({ hasText: 'Player 2' })).toHaveCount(1);
  const sizes = (await textsOn(board)).filter(({ text }) => text.includes('allowed')).map(({ size }) => size);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(30);

  await remote.run('winner.declare', { player: 3 });
  await expect(board.locator('[data-victory]')).toHaveText(/WINNER\s*Player 3\s*\$/);
});

test('a phone keeps every choice in view however it is held, and the card is for reading aloud', async ({
  serve,
}) => {
  const { address, remote, seatToken } = await serve({ args: ['--game', 'tik-tak-kno', '--seed', '1'] });
  const phone = await open(`${address}/play#${await seatToken(1)}`);
  const card = await open(`${address}/host?token=${TOKEN}`, 1024, 768);
  for (const count of [9, 4]) {
    await remote.keys('Enter');
    await expect(phone.getByRole('button')).toHaveCount(count);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await phone.setViewportSize({ width, height });
      for (const button of await phone.getByRole('button').all())
        await expect(button).toBeInViewport({ ratio: 1 });
    }
  }
  await expect(phone.getByRole('timer')).toBeVisible();
  await expect(card.getByRole('timer')).toBeVisible();

  await remote.run('settings.change', { hideAnswers: true });
  await remote.run('holding');
  await expect(card.getByText('Holding is up')).toBeVisible();
  await expect(card.locator('[data-secret]')).toBeVisible();
  await expect(card.locator('[data-host-question] > p')).toHaveCSS('font-size', '44px');
  await expect(card.getByRole('button', { name: /^Undo/ })).toBeVisible();
  await expect(card.getByRole('button', { name: /Files|Quit|Leave|Names/ })).toHaveCount(0);
});
