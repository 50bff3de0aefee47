import { launchBrowser, PHONE } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { standbyStatusOf } from '../../scripts/laptops';
import { expect, press } from './support/fixtures';
import { test } from './support/headless';

test('a spare computer is paired by a code and takes over, and the screens, the crew and the phones go with it @slow', async ({
  serve,
  launch,
}) => {
  const main = await serve({ args: ['--game', 'whammy', '--mode', 'manual'] });
  const spare = await launch({ outputs: ['scoreboard'] });
  const browser = await launchBrowser();
  const [desk, strip, prompter, guest] = await Promise.all(
    [{}, {}, {}, PHONE].map((kind) => browser.newPage(kind)),
  );
  await desk.goto(`${main.address}/console?token=${TOKEN}`);
  await main.remote.run('standby');
  await desk.getByRole('button', { name: 'Show a code' }).click();

  await spare.remote.run('standby');
  await spare.operator.getByLabel('Address').fill(main.address);
  await spare.operator.getByLabel('Code').fill(await desk.locator('[data-pair-code]').innerText());
  await spare.operator.getByRole('button', { name: 'Become its standby' }).click();
  await expect(spare.operator.getByText('Up to date with')).toBeVisible();
  await expect(desk.getByText('is up to date').first()).toBeVisible();

  const { presenter } = await (await main.remote.get('/api/roles')).json();
  await main.remote.run('crowd.open');
  await strip.goto(`${main.address}/strip`);
  await prompter.goto(`${main.address}/prompter?token=${presenter}`);
  await guest.goto(`${main.address}/join`);
  await guest.getByRole('textbox').first().fill('Zed');
  await guest.keyboard.press('Enter');
  await expect(guest.getByText('Zed')).toBeVisible();
  for (const amount of [100, 250]) await main.remote.run('score.set', { player: 1, amount });
  await expect(spare.scoreboard.locator('[data-score]').first()).toHaveText('$250');
  await press(spare.operator, ',');
  await expect(spare.operator.getByText('It takes no command until it takes over')).toBeVisible();
  await expect.poll(async () => (await standbyStatusOf(main.remote)).upToDate).toBe(true);

  await main.stop();
  await expect(spare.operator.getByText('is not answering')).toBeVisible();
  await spare.operator.getByRole('button', { name: 'Take over' }).click();
  await spare.operator.getByRole('button', { name: 'Take over now' }).click();
  const { port } = new URL(spare.remote.address);
  for (const page of [strip, prompter, guest])
    await page.waitForURL((url) => url.port === port && url.hash === '');
  await expect(guest.getByText('Zed')).toBeVisible();
  await expect(prompter.getByText('$250')).toBeVisible();
  await press(spare.operator, 'Ctrl+Backspace');
  await expect(strip.locator('[data-score]').first()).toHaveText('$100');
  await browser.close();
});
