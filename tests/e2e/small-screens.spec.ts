import type { Browser } from '@playwright/test';
import { launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { expect } from './support/fixtures';
import { test } from './support/headless';

let browser: Browser;
test.beforeEach(async () => void (browser = await launchBrowser()));
test.afterEach(() => browser.close());

const overflowing = (locator) =>
  locator.evaluateAll((all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.textContent.slice(0, 40)),
  );

test("the console fits a small laptop, and uses none of the system's fonts", async ({ serve }) => {
  const { address, remote } = await serve();
  const operator = await browser.newPage({ viewport: { width: 1280, height: 700 } });
  await operator.goto(`${address}/console?token=${TOKEN}`);
  await remote.run('show.new', { game: 'whammy', mode: 'manual' });
  await operator.locator('[data-action="score.add:1"]').waitFor();
  const families = await operator.evaluate(() =>
    [...document.body.querySelectorAll('*')].map((each) => getComputedStyle(each).fontFamily),
  );
  expect(families.filter((family) => /^(monospace|serif|sans-serif|system-ui)/.test(family))).toEqual([]);

  await remote.run('games');
  const tiles = operator.getByRole('group', { name: 'Game', exact: true }).getByRole('button');
  await tiles.first().waitFor();
  expect(await overflowing(tiles)).toEqual([]);

  await operator.setViewportSize({ width: 1024, height: 700 });
  await remote.run('editor');
  await operator.getByRole('button', { name: 'Edit a copy of WHAMMY2-1.DAT' }).click();
  await operator.getByRole('button', { name: 'Square 3, slide 1' }).waitFor();
  expect(await overflowing(operator.getByRole('dialog').locator('> div'))).toEqual([]);
});

test('on a phone the card has Undo and the next step in view, and gives a host who plays no edge', async ({
  serve,
}) => {
  const { address, remote } = await serve({ args: ['--game', 'press-your-luck', '--mode', 'referee'] });
  const card = await browser.newPage({ viewport: { width: 390, height: 700 } });
  await card.goto(`${address}/host?token=${TOKEN}`);
  await card.getByRole('button', { name: 'Hide answers from me' }).click();
  await remote.keys('Enter');
  await expect(card.locator('[data-host-question]')).toHaveText(
    'You will see the question when everyone does.',
  );
  for (const name of [/^Undo/, /^Show the question/])
    await expect(card.getByRole('button', { name })).toBeInViewport({ ratio: 1 });

  await remote.keys('Enter');
  await remote.run('buzzer.press', { seat: 1 });
  await expect(card.locator('[data-host-question]')).toContainText('?');
  await expect(card.getByRole('button', { name: 'Peek at the choices' })).toBeVisible();
});
