import { type Browser, expect, type Locator } from '@playwright/test';
import type { WhammyView } from '@shared/games/whammy/views';
import { launchBrowser, PHONE } from '../../scripts/clients';
import { TOKEN, until } from '../../scripts/driver';
import { test } from './support/headless';

let browser: Browser;
test.beforeAll(async () => void (browser = await launchBrowser()));
test.afterAll(() => browser.close());

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

async function open(address: string, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(address);
  return page;
}

/**
 * Clicks or taps, and does so again on the same spot as soon as the page shows another step, which is when a second
 * one does harm. Both times are given to the browser, so that a busy machine can't turn them into two slow clicks.
 */
async function twice(button: Locator, how: 'click' | 'tap') {
  const page = button.page();
  await button.click({ trial: true });
  const box = (await button.boundingBox())!;
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const session = await page.context().newCDPSession(page);
  const touch = async (clickCount: number, timestamp: number) => {
    if (how === 'tap') {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', {
          type,
          ...spot,
          button: 'left',
          clickCount,
          timestamp,
        });
  };
  const shown = () => page.locator('[data-step], [data-seat]').innerText();
  const before = await shown();
  await touch(1, Date.now() / 1000);
  const began = Date.now();
  await until('the next step', async () => (await shown()) !== before);
  // Counted as a first click, so that it is the step's identity that must stop it.
  await touch(1, Math.min(Date.now(), began + 350) / 1000);
  // Anything that it sent is answered by the time that the buttons work again.
  await expect(page.locator('button[aria-disabled=false]').first()).toBeVisible();
}

test("a double click or tap takes one of the referee's steps @slow", async ({ serve }) => {
  const { address, remote, seatToken } = await serve({ args: ['--mode', 'referee', '--seed', '3'] });
  const state = () => remote.state<WhammyView>();
  const operator = await open(`${address}/console?token=${TOKEN}`);
  const phone = await open(`${address}/play#${await seatToken(1)}`, PHONE);
  const headline = operator.locator('[data-headline]');

  await twice(operator.locator('[data-choice="referee.next"]'), 'click');
  expect((await state()).spinning).toBe(true);
  await remote.run('undo');
  await twice(phone.getByRole('button', { name: 'Spin' }), 'tap');
  expect((await state()).spinning).toBe(true);

  await remote.keys('Ctrl+Backspace S S S Enter');
  await expect(headline).toHaveText('Question 1 of 5');
  await twice(operator.locator('[data-aside="question.skip"]'), 'click');
  await expect(headline).toHaveText('Question 2 of 5');
  await twice(operator.locator('[data-go]'), 'click');
  expect([await headline.innerText(), (await state()).clock]).toEqual(['Who buzzes first?', null]);
  await twice(operator.locator('[data-go]'), 'click');
  await expect(headline).toHaveText('Who buzzes first?');
});

test('a double tap answers no step unseen, on a phone or on the card @slow', async ({ serve }) => {
  const { address, remote, seatToken } = await serve({ args: ['--game', 'tik-tak-kno', '--seed', '3'] });
  const phone = await open(`${address}/play#${await seatToken(1)}`, PHONE);
  const card = await open(`${address}/host?token=${TOKEN}`, TABLET);

  await remote.keys('Enter');
  await twice(phone.getByRole('button', { name: '???' }), 'tap');
  expect(await remote.state()).toMatchObject({ situation: 'asking', verdict: null });
  await remote.keys('Y');
  await twice(card.getByRole('button', { name: 'Next turn' }), 'tap');
  expect(await remote.state()).toMatchObject({ situation: 'picking', turn: 2 });

  await remote.run('show.new', { game: 'jottomania', mode: 'tournament' });
  await remote.keys('Enter');
  await twice(phone.getByRole('button', { name: 'Solve' }), 'tap');
  expect(await remote.state()).toMatchObject({ phase: 'solve', turn: 1 });

  await remote.run('show.new', { game: 'dont-go-to-jail', mode: 'solitaire' });
  const hasWild = ({ dice, words }) => words.length < 3 && dice.some(({ face }) => face === 'WILD');
  const settled = async () => {
    await expect.poll(async () => (await remote.state()).phase).not.toBe('tumbling');
    return remote.state();
  };
  await remote.keys('5');
  while (!hasWild(await settled())) await remote.keys('Ctrl+Backspace 5');
  await twice(phone.getByRole('button', { name: 'WILD' }).first(), 'tap');
  expect(await remote.state()).toMatchObject({ phase: 'wild' });
  await remote.keys('P');
  await twice(phone.getByRole('button', { name: 'Bank' }), 'tap');
  expect(await remote.state()).toMatchObject({ phase: 'banked', round: 1 });
});

test('the second half of a double click works no button that the first half uncovered', async ({ serve }) => {
  const { address, remote } = await serve();
  const operator = await open(`${address}/console?token=${TOKEN}`);
  await operator.getByRole('button', { name: 'New show' }).click();
  await operator.getByRole('button', { name: 'Start the show' }).click();
  const add = operator.locator('[data-action="score.add:1"]');
  await add.hover();
  await operator.mouse.down({ clickCount: 2 });
  await operator.mouse.up({ clickCount: 2 });
  await add.click();
  await expect(operator.locator('[data-player="1"] [data-score]')).toHaveText('$1,000');
  await remote.run('undo');
  expect((await remote.state<WhammyView>()).players[0]!.score).toBe(0);
});
