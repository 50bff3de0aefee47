import AxeBuilder from '@axe-core/playwright';
import type { Browser } from '@playwright/test';
import { launchBrowser, PHONE } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { expect, openPage, press } from './support/fixtures';
import { test } from './support/headless';

let browser: Browser;
test.beforeEach(async () => void (browser = await launchBrowser()));
test.afterEach(() => browser.close());

async function open(address: string, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(address);
  return page;
}

test('phones play a spin and a question, through a reload and a restart of the app @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const first = await launch({
    outputs: [],
    dataDir,
    args: ['--game', 'whammy', '--mode', 'referee', '--seed', '3'],
  });
  const { address } = first.remote;
  await first.remote.run('players.name', { name1: '<i>Red</i>' });
  await first.remote.run('settings.change', { lockoutMs: 10_000 });
  await openPage(first.operator, 'Phones and buzzers');
  const join = async (seat: number) => {
    await first.operator.getByRole('button', { name: `Show the code of seat ${seat}` }).click();
    return open(
      (await first.operator.locator(`[data-seat="${seat}"] [data-link]`).getAttribute('data-link'))!,
      PHONE,
    );
  };
  const [red, blue, board] = [await join(1), await join(2), await open(`${address}/board`)];
  await expect(red.getByRole('heading')).toHaveText('<i>Red</i>');
  await expect(first.operator.locator('[data-seat="2"]')).toContainText('Phone joined');

  await blue.getByRole('button', { name: 'TEST' }).tap();
  await expect(first.operator.locator('[data-seat="2"] [data-presses]')).toHaveText('Pressed 1×');
  await press(first.operator, 'Escape');
  await red.getByRole('button', { name: 'Spin' }).tap();
  await red.getByRole('button', { name: 'STOP' }).tap();
  await expect(
    first.operator.getByRole('list', { name: 'Last actions' }).locator('li').first(),
  ).toContainText('<i>Red</i>');
  await expect(board.locator('[data-light]')).toHaveAttribute(
    'data-light',
    String((await first.state()).pointer),
  );

  await first.remote.keys('` Enter');
  // The press must have arrived before the buzzers are armed, and one that lands as the step changes is dropped.
  await expect(async () => {
    await red.getByRole('button', { name: /WAIT|TOO EARLY/ }).tap();
    await expect(red.getByRole('button', { name: 'TOO EARLY' })).toBeVisible({ timeout: 1000 });
  }).toPass();
  await first.remote.keys('Enter');
  await red.reload();
  await red.getByRole('button', { name: 'TOO EARLY' }).tap();
  await blue.getByRole('button', { name: 'BUZZ' }).tap();
  await expect(first.operator.getByRole('list', { name: 'Order of buzzing' })).toHaveText(
    'Player 2 first<i>Red</i> too early',
  );
  // The order shows while slower phones are still awaited.
  await expect.poll(first.state).toMatchObject({ turn: 2 });
  await first.remote.keys('7');
  await expect(red.getByRole('button')).toHaveCount(3);
  await expect(board.locator('[data-question] ol li')).toHaveCount(3);

  await first.app.kill();
  await expect(red.getByText('Reconnecting…')).toBeVisible();
  await expect(board.locator('[data-question] ol li')).toHaveCount(3);
  const second = await launch({ dataDir, args: ['--port', new URL(address).port] });
  await expect(red.getByRole('status')).toHaveText(
    await second.operator.locator('[data-host-question] > p').innerText(),
  );
  const answer = await second.operator.locator('[data-secret]').innerText();
  await red.getByRole('button', { name: answer, exact: true }).tap();
  await expect(second.operator.getByRole('heading', { name: 'Which does Player 3 choose?' })).toBeVisible();
  await expect(second.operator.locator('[data-choice]').first()).toHaveAttribute('aria-disabled', 'false');
  await press(second.operator, 'Enter Enter');
  await expect(red.getByRole('status')).toContainText('1 earned');
  await expect(board.locator('[data-answer]')).toContainText(answer);
});

test("the console and the presenter's card run a show from a browser @slow", async ({ serve }) => {
  const { address } = await serve({ args: ['--mode', 'referee'] });
  const operator = await open(`${address}/console`);
  await operator.getByLabel('Token').fill(TOKEN);
  await operator.getByRole('button', { name: 'Sign in' }).click();
  await expect(operator.getByRole('heading', { name: 'Player 1: spin or freeze?' })).toBeVisible();
  expect(operator.url()).toBe(`${address}/console`);
  await operator.reload();
  await operator.locator('[data-step]').waitFor();
  await press(operator, 'S S S Enter');

  const card = await open(`${address}/host?token=${TOKEN}`, {
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
  });
  await expect(card.locator('[data-secret]')).toHaveText(await operator.locator('[data-secret]').innerText());
  await expect(card.locator('[data-score]')).toHaveText(['$1,000', '$1,000', '$1,000']);
  const phone = await open(`${address}/play`, PHONE);
  await expect(phone.getByText('Nobody can join just now.')).toBeVisible();
  for (const page of [card, phone]) {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
  await card.getByRole('button', { name: 'Show the question' }).tap();
  await expect(operator.getByRole('heading', { name: 'Who buzzes first?' })).toBeVisible();
  await openPage(operator, 'Presenter and OBS');
  await expect(operator.getByRole('list', { name: 'Connected screens' })).toContainText("Presenter's card");
});

test('a browser source drops its backdrop and plays the cues only when asked @slow', async ({ serve }) => {
  const { address, remote } = await serve();
  const cornerOpacity = async (route: string) => {
    const page = await open(address + route);
    await page.locator('[data-screen]').waitFor({ state: 'attached' });
    const picture = await page.screenshot({
      omitBackground: true,
      clip: { x: 0, y: 0, width: 2, height: 2 },
    });
    return page.evaluate(
      async (bytes) => {
        const canvas = new OffscreenCanvas(2, 2).getContext('2d')!;
        canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return canvas.getImageData(0, 0, 1, 1).data[3]!;
      },
      [...picture],
    );
  };
  expect(await cornerOpacity('/scoreboard')).toBe(255);
  for (const route of ['/scoreboard?transparent', '/monitor?transparent', '/strip'])
    expect(await cornerOpacity(route), route).toBe(0);

  const [quiet, loud] = [await open(`${address}/strip`), await open(`${address}/strip?sound`)];
  for (const page of [quiet, loud]) {
    await page.locator('[data-screen]').waitFor();
    await page.evaluate(() => {
      const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
      AudioBufferSourceNode.prototype.start = function (...args) {
        document.body.dataset.played = 'yes';
        start.apply(this, args);
      };
    });
  }
  await expect(async () => {
    await loud.mouse.click(5, 5);
    await remote.run('answer.right');
    expect(await loud.locator('body').getAttribute('data-played')).toBe('yes');
  }).toPass();
  await remote.keys('[');
  await expect(quiet.locator('[data-score]').first()).toHaveText('$1,000');
  expect(await quiet.locator('body').getAttribute('data-played')).toBeNull();
});

test('a USB buzzer that types a key is assigned by pressing it', async ({ launch }) => {
  const { operator, state } = await launch({ outputs: [] });
  await openPage(operator, 'Phones and buzzers');
  const seat = operator.locator('[data-seat="3"]');
  await seat.getByRole('button', { name: 'Assign a gamepad' }).click();
  await expect(seat).toContainText('Press the buzzer now');
  await press(operator, 'Space B Space');
  await expect(seat).toContainText('no longer does "Stop the board"');
  await expect(seat.locator('[data-presses]')).toHaveText('Pressed 1×');
  await expect.poll(async () => (await state()).players[2]!.light).toBe(true);
});

test('any browser lights the Screens lamp, and only OBS lights its own', async ({ serve }) => {
  const { address } = await serve();
  const operator = await open(`${address}/console?token=${TOKEN}`);
  const lamp = (name) => operator.getByRole('button', { name: new RegExp(`^${name}: `) });
  await expect(lamp('Screens')).toHaveAttribute('data-state', 'off');
  await open(`${address}/program`);
  await expect(lamp('Screens')).toHaveAttribute('data-state', 'on');
  await expect(lamp('OBS')).toHaveAttribute('data-state', 'off');
  await open(`${address}/board`, { userAgent: 'Mozilla/5.0 Chrome/127.0.6533.120 OBS/31.0.0 Safari/537.36' });
  await expect(lamp('OBS')).toHaveAccessibleName('OBS: 1 browser source connected');
});
