import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { range, remove, sumBy } from 'es-toolkit';
import { launchBrowser, PHONE } from '../clients';
import { type Remote, until } from '../driver';
import { Laptop, standbyStatusOf, standbyTokenOf } from '../laptops';
import { ANSWER_MS, startPhones } from './hall';
import { keyLatency, percentile } from './probes';
import { ratioRow, row } from './report';
import { BOARD_KEYS, withRig } from './rig';
import { KEYS, SETTLE_MS } from './show';

// Measures the app with its windows, and a standby in another network namespace. `runAsRouter` starts this script.

const PHONES = 1000;
const QUESTIONS = 8;
const LOOK_MS = 5;
const SCREENS = ['board', 'strip', 'lectern/1'];

const addressFrom = (spare: Laptop, main: Remote): string => main.address.replace('127.0.0.1', spare.router);

async function follow(spare: Laptop, main: Remote): Promise<void> {
  await spare.start({ address: addressFrom(spare, main), token: await standbyTokenOf(main) });
  await until('the standby', async () => (await standbyStatusOf(main)).upToDate);
}

function benchKeys(spare: Laptop): Promise<void> {
  return withRig({ args: ['--lan'] }, async ({ app, operator, board }) => {
    const remote = await app.remote();
    const [alone, followed]: [number[], number[]] = [[], []];
    const measure = async (): Promise<number[]> => {
      await pause(SETTLE_MS);
      return (await keyLatency(operator, board, BOARD_KEYS, (KEYS * 2) / 3)).paints;
    };
    await keyLatency(operator, board, BOARD_KEYS, 8);
    // Alternate the two cases, so that warming up favours neither.
    for (const _turn of range(3)) {
      await follow(spare, remote);
      followed.push(...(await measure()));
      await spare.kill();
      await remote.run('standby.unpair');
      alone.push(...(await measure()));
    }
    for (const [share, title] of [
      [0.95, 'Key to painted frame, board, with a standby, against none: 95th percentile'],
      [0.5, 'The same, median'],
    ] as const)
      ratioRow(title, percentile(followed, share), percentile(alone, share), 'ms', 1.1);
  });
}

/** Returns how long the standby's journals took to catch up, for each time that the main computer's journals grew. */
async function lagsDuring(main: string, mirror: string, work: () => Promise<void>): Promise<number[]> {
  const journals = readdirSync(path.join(main, 'evenings'), { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.jsonl'),
  );
  const sizeIn = (folder: string): number =>
    sumBy(
      journals,
      (name) => statSync(path.join(folder, 'evenings', name), { throwIfNoEntry: false })?.size ?? 0,
    );
  const [lags, owed]: [number[], { size: number; since: number }[]] = [[], []];
  let written = sizeIn(main);
  const looking = setInterval(() => {
    const [size, copied, now] = [sizeIn(main), sizeIn(mirror), performance.now()];
    if (size > written) owed.push({ size: (written = size), since: now });
    for (const { since } of remove(owed, (each) => each.size <= copied)) lags.push(now - since);
  }, LOOK_MS);
  await work();
  clearInterval(looking);
  return [...lags, ...owed.map(() => Infinity)];
}

/** Returns the time of day at which a page has moved to the standby's address and drawn `selector`. */
async function backAt(page: Page, spare: Laptop, selector: string): Promise<number> {
  await page.waitForURL(`${spare.remote.address}/**`, { waitUntil: 'commit' });
  await page.locator(selector).first().waitFor({ state: 'attached' });
  return Date.now();
}

function benchTakeOver(spare: Laptop): Promise<void> {
  return withRig({ args: ['--lan', '--game', 'crowd-quiz'] }, async ({ app }) => {
    const remote = await app.remote();
    await remote.run('options.set', { options: { leaders: false } });
    await follow(spare, remote);
    const phones = await startPhones(remote.address, PHONES, '', 'moving');
    const ask = async (): Promise<void> => {
      await remote.keys('Enter');
      await pause(ANSWER_MS + 1000);
      await remote.keys('R');
      await pause(1000);
    };
    await ask();
    const lags = await lagsDuring(app.dataDir, path.join(spare.dataDir, 'standby'), async () => {
      for (const _question of range(QUESTIONS)) await ask();
    });
    const [lag, answers] = [percentile(lags, 0.95), (await phones.accepted()).length];
    if (answers < PHONES * (QUESTIONS + 1)) throw new Error(`Only ${answers} answers were accepted.`);
    row(
      `The standby is behind, with 1,000 phones answering: 95th percentile of ${lags.length} writes`,
      `${lag.toFixed(0)} ms`,
      '',
      'under 250 ms',
      lag < 250,
    );

    const browser = await launchBrowser();
    const screens = await Promise.all(SCREENS.map(() => browser.newPage()));
    for (const [index, page] of screens.entries())
      await page.goto(`${addressFrom(spare, remote)}/${SCREENS[index]}`);
    const guest = await browser.newPage(PHONE);
    await guest.goto(`${addressFrom(spare, remote)}/join`);
    await guest.getByRole('textbox').first().fill('Ann');
    await guest.keyboard.press('Enter');
    await pause(SETTLE_MS);
    await app.kill();
    await pause(SETTLE_MS);

    const began = Date.now();
    const backs = Promise.all([
      backAt(guest, spare, 'text=Ann'),
      ...screens.map((page) => backAt(page, spare, '[data-screen]')),
    ]);
    await spare.remote.run('standby.take-over');
    const [realPhone, ...screensBack] = await backs;
    const phonesBack = [realPhone];
    await until('the phones', async () => phonesBack.push(...(await phones.accepted())) > PHONES, 60_000);
    phones.stop();
    await browser.close();
    for (const [title, times, most] of [
      [`The last of ${SCREENS.length} browser sources is back after a take-over`, screensBack, 2],
      ['The last of 1,001 phones is back after it', phonesBack, 10],
    ] as const) {
      const seconds = (Math.max(...times) - began) / 1000;
      row(title, `${seconds.toFixed(1)} s`, '', `within ${most} s`, seconds <= most);
    }
  });
}

for (const [cable, bench] of [benchKeys, benchTakeOver].entries()) {
  const spare = await Laptop.plugIn(cable + 1);
  await bench(spare).finally(() => spare.remove());
}
