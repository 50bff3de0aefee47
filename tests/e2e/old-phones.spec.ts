import { parse } from 'acorn';
import { createRequire } from 'node:module';
import { launchBrowser, PHONE } from '../../scripts/clients';
import { expect } from './support/fixtures';
import { test } from './support/headless';

const { javascript, api } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const OLDEST = { safari_ios: 15, chrome_android: 90 };

const isTooNew = (feature) =>
  Object.entries(OLDEST).some(([browser, oldest]) => {
    const since = [feature.__compat?.support[browser] ?? []]
      .flat()
      .map(({ version_added }) => parseFloat(String(version_added).replace('≤', '')));
    return since.length > 0 && !since.some((version) => version <= oldest);
  });

/** By MDN's tables, as `[owner]` or `[owner, member]`. */
const TOO_NEW = Object.entries({ ...javascript.builtins, ...api }).flatMap(([owner, members]) =>
  isTooNew(members)
    ? [[owner]]
    : Object.keys(members).flatMap((member) =>
        isTooNew(members[member]) ? [[owner, member.replace(/_static$/, '')]] : [],
      ),
);

test('a phone plays with nothing newer than iOS 15 and Chrome 90 have @slow', async ({ serve }) => {
  const { address, remote, seatToken } = await serve({
    args: ['--game', 'question-time', '--language', 'fr'],
  });
  await remote.run('crowd.open');
  const browser = await launchBrowser();
  const context = await browser.newContext(PHONE);
  await context.addInitScript((names) => {
    for (const [owner, member] of names)
      for (const holder of member ? [window[owner], window[owner]?.prototype] : [window])
        if (holder) Reflect.deleteProperty(holder, member ?? owner);
  }, TOO_NEW);
  const [errors, scripts] = [[], []] as [string[], Promise<string>[]];
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  context.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  // Such a browser drops each rule that is under a feature that it lacks.
  await context.route('**/*.css', async (route) =>
    route.fulfill({
      contentType: 'text/css',
      body: (await (await route.fetch()).text()).replace(/\dcq|oklch\(/g, '?'),
    }),
  );

  const [seat, guest] = [await context.newPage(), await context.newPage()];
  await seat.goto(`${address}/play#${await seatToken(1)}`);
  await guest.goto(`${address}/join`);
  expect(
    await seat.evaluate(() => [
      typeof OffscreenCanvas,
      typeof [].at,
      typeof Object.hasOwn,
      CSS.supports('aspect-ratio', '1'),
    ]),
  ).toEqual(['undefined', 'undefined', 'undefined', true]);
  await guest.getByRole('textbox').fill('Rouge');
  await guest.getByRole('button').tap();
  await expect.poll(async () => (await seat.getByRole('button').boundingBox())?.width).toBeGreaterThan(300);
  await remote.keys('Enter');
  for (const page of [guest, seat]) {
    const choice = page.getByRole('button').nth(1);
    expect(
      parseFloat(await choice.locator('span').evaluate((span) => getComputedStyle(span).fontSize)),
    ).toBeGreaterThan(16);
    await choice.tap();
    if (page === guest) await expect(guest.locator('[data-picked]')).toBeVisible();
  }
  await expect(guest.locator('[data-result]')).toBeVisible();
  expect(errors).toEqual([]);

  for (const script of await Promise.all(scripts)) {
    const syntax = JSON.stringify(parse(script, { ecmaVersion: 2022, sourceType: 'module' }));
    expect(syntax.match(/"StaticBlock"|\(\?<[=!].{20}/g)).toBeNull();
  }
  await browser.close();
});

test('a browser that is too old is told so', async ({ serve }) => {
  const { address } = await serve();
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addInitScript(() => (CSS.supports = () => false));
  for (const [route, needs] of [
    ['/join', 'iOS 15'],
    ['/board', 'OBS 31'],
  ]) {
    await page.goto(address + route);
    await expect(page.getByText('This browser is too old')).toContainText(needs);
  }
  await browser.close();
});
