import AxeBuilder from '@axe-core/playwright';
import type { Browser } from '@playwright/test';
import { range } from 'es-toolkit';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Client, launchBrowser, PHONE } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { crowdsAddress, PhoneClient } from '../../scripts/phones';
import { expect, press } from './support/fixtures';
import { test } from './support/headless';

let browser: Browser;
test.beforeEach(async () => void (browser = await launchBrowser()));
test.afterEach(() => browser.close());

const QUIZ = 'Question,Answer,Wrong 1,Wrong 2\nFirst?,Yes,Nah,Never\nSecond?,Yes,Nah,Never';

const post = (address: string, route: string, body: object, token = '') =>
  fetch(`${address}/api/crowd/${route}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${token}` },
  });

test('a guest scans in, plays a quiz through a reload and a kill, and takes a seat on the same phone', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({ 'quiz.csv': QUIZ });
  const first = await launch({
    dataDir,
    outputs: ['board'],
    args: ['--game', 'crowd-quiz', '--load', `${dataDir}/quiz.csv`],
  });
  const { address } = first.remote;
  const phone = await (await browser.newContext(PHONE)).newPage();
  const sizes: Promise<number>[] = [];
  phone.on('requestfinished', (request) => sizes.push(request.sizes().then((size) => size.responseBodySize)));
  // A code for this computer alone would work on no phone.
  await expect(first.operator.locator('[data-shut]')).toContainText('No phone can join yet');
  await expect(first.board.locator('[data-link]')).toHaveCount(0);
  await phone.goto(`${address}/join`);
  await first.remote.run('settings.change', { title: 'Winter party' });
  await expect(phone.locator('form')).toContainText('Winter party');
  await phone.getByLabel('Your name').fill('<b>Red</b>');
  expect((await new AxeBuilder({ page: phone }).analyze()).violations).toEqual([]);
  await phone.getByRole('button', { name: 'Join' }).dblclick();
  await expect(first.board.locator('[data-join]')).toContainText('1 player<b>Red</b>');
  const bytes = (await Promise.all(sizes)).reduce((total, size) => total + size);

  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(150_000);

  await press(first.operator, 'Enter');
  await phone.getByRole('button', { name: 'Yes' }).tap();
  await expect(phone.getByText('Your answer is in.')).toBeVisible();
  const secondsOn = async (page) => Number(await page.getByRole('timer').textContent());
  await expect.poll(() => secondsOn(phone)).toBeLessThan(20);
  await expect.poll(async () => (await secondsOn(phone)) - (await secondsOn(first.board))).toBe(0);
  await first.app.kill();
  await expect(phone.getByRole('status')).toHaveText('Reconnecting…');

  const second = await launch({ dataDir, outputs: ['board'], args: ['--port', new URL(address).port] });
  await expect(second.board.locator('[data-crowd]')).toHaveText('1 OF 1 HAVE ANSWERED');
  await press(second.operator, 'R');
  await expect(second.board.locator('[data-answer] [data-share]')).toHaveText('100%');
  await expect(phone.locator('[data-result="right"]')).toContainText('+100');
  await phone.reload();
  await expect(phone.locator('[data-place]')).toContainText('Place 1');
  const strip = await browser.newPage();
  await strip.goto(`${address}/strip`);
  await expect(strip.locator('[data-screen="strip"] section')).toHaveText(['<b>Red</b>100']);

  await second.remote.run('games');
  await second.operator.getByRole('button', { name: 'Question Time' }).click();
  await second.operator.getByRole('button', { name: 'Seat the best of the crowd' }).click();
  await second.operator.getByRole('button', { name: 'Start the show' }).click();
  await expect(phone.locator('[data-seat="1"] h1')).toHaveText('<b>Red</b>');
  await second.remote.keys('Enter');
  await phone.getByRole('button', { name: 'Yes' }).tap();
  await expect.poll(async () => (await second.remote.state()).stars).toBe(1);
});

test('teams that were only typed are offered once the code is up, and the host moves a guest', async ({
  launch,
}) => {
  const { operator, remote } = await launch({ outputs: [] });
  await remote.run('crowd');
  await operator.getByLabel('Teams to pick from').fill('Table 1-3');
  await operator.getByRole('dialog').getByRole('button', { name: 'Code' }).click();
  const phone = await browser.newPage(PHONE);
  await phone.goto(`${remote.address}/join`);
  await phone.getByLabel('Your name').fill('Red');
  await phone.getByLabel('Your team').selectOption('Table 2');
  await phone.getByRole('button', { name: 'Join' }).tap();
  await remote.run('people');
  await operator.getByLabel('The team of Red').selectOption('Table 3');
  await expect(phone.locator('[data-place]')).toHaveText('Table 3');
});

test('home-made buttons join and answer over HTTP, and are limited by person', async ({ serve }) => {
  const { address, remote } = await serve({ args: ['--game', 'question-time'] });
  const crowd = async () => (await fetch(`${address}/api/crowd`)).json();
  expect(await crowd()).toMatchObject({ open: false, count: 0, answered: 0, leaders: [] });
  expect((await post(address, 'join', { name: 'Red' })).status).toBe(409);
  await remote.run('crowd.open');
  const tokens = await Promise.all(
    range(120).map(
      async (index) =>
        (await (await post(address, 'join', { name: `Guest ${index}`, team: 'Table 4' })).json()).token,
    ),
  );

  expect((await post(address, 'answer', { choice: 1 }, tokens[0])).status).toBe(409);
  await remote.keys('Enter');
  expect((await post(address, 'answer', { choice: 1 }, TOKEN)).status).toBe(401);
  expect((await post(address, 'answer', { choice: 'A' }, tokens[0])).status).toBe(400);

  const flood = Promise.all(
    range(100).map(async () => (await post(address, 'answer', { choice: 1 }, tokens[0])).status),
  );
  const others = await Promise.all(
    tokens
      .slice(1)
      .map(
        async (token, index) => (await post(address, 'answer', { choice: 1 + (index % 3) }, token)).status,
      ),
  );
  expect(new Set(others)).toEqual(new Set([200]));
  expect(new Set(await flood)).toEqual(new Set([200, 409, 429]));
  await remote.keys('1');
  const { count, answered, leaders } = await crowd();
  expect([count, answered, leaders.length, leaders[9]]).toEqual([
    120,
    0,
    10,
    { name: expect.any(String), points: 100 },
  ]);
  expect(JSON.stringify(await remote.state())).not.toContain(tokens[0]);
});

test('a socket that floods is thrown out, and the relay serves as well as the port', async ({ serve }) => {
  const { address } = await serve({ args: ['--game', 'crowd-quiz'] });
  const [flooder, relayed] = [
    await PhoneClient.open(await crowdsAddress(address)),
    await PhoneClient.open(address),
  ];
  const closed = once(flooder.socket, 'close');
  for (const _message of range(200)) void flooder.answer(1);
  await closed;
  expect(await relayed.ask({ type: 'join', name: 'Red' })).toEqual({ ok: true });
});

test('a seated player gets in when the house is full', async ({ serve }) => {
  const { address, seatToken } = await serve();
  const code = await seatToken(2);
  await Promise.all(range(200).map(() => Client.open(address, { page: 'scoreboard' })));
  await expect(Client.open(address)).rejects.toThrow('429');
  const phone = await browser.newPage(PHONE);
  await phone.goto(`${address}/play#${code}`);
  await expect(phone.locator('[data-seat="2"]')).toBeVisible();
});

test('every page notices a line that has gone quiet, and comes back @slow', async ({ serve }) => {
  const { address, remote, seatToken } = await serve({ args: ['--game', 'question-time'] });
  await remote.run('crowd.open');
  // It stops passing bytes and closes nothing, as a hall's Wi-Fi does.
  let isDead = false;
  const cuts: (() => void)[] = [];
  const wifi = createServer((near) => {
    near.on('error', () => {});
    if (isDead) return void near.destroy();
    const far = connect(Number(new URL(address).port), '127.0.0.1').on('error', () => {});
    near.pipe(far).pipe(near);
    cuts.push(() => void (near.unpipe(far), far.unpipe(near)));
  });
  await once(wifi.listen(0, '127.0.0.1'), 'listening');
  const through = `http://127.0.0.1:${wifi.address().port}`;
  // So that the guest's socket takes that line too.
  await remote.run('network.public', { url: through });
  const pages = await Promise.all(
    [`/play#${await seatToken(1)}`, '/join', '/scoreboard'].map(async (route) => {
      const page = await browser.newPage(PHONE);
      await page.goto(through + route);
      return page;
    }),
  );
  const [seat, guest, screen] = pages;
  await expect(seat.locator('[data-seat="1"]')).toBeVisible();
  await expect(guest.getByLabel('Your name')).toBeVisible();
  await expect(screen.locator('[data-podium]')).toBeVisible();

  isDead = true;
  for (const cut of cuts) cut();
  await Promise.all(
    [seat, guest].map((page) => expect(page.getByText('Reconnecting…')).toBeVisible({ timeout: 7000 })),
  );
  await remote.run('players.name', { name1: 'Back again' });
  isDead = false;
  await expect(screen.locator('[data-podium]')).toContainText('Back again');
  await expect(seat.getByRole('heading', { name: 'Back again' })).toBeVisible();
  await expect(guest.getByText('Reconnecting…')).toBeHidden();
  wifi.close();
});

test('a phone that can open no socket still plays, and keeps its typing while the host changes game', async ({
  serve,
}) => {
  const { address, remote } = await serve({ args: ['--game', 'crowd-quiz'] });
  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.addInitScript(() => {
    globalThis.WebSocket = class extends WebSocket {
      constructor(url) {
        super(new URL('/refused', url));
      }
    };
  });
  await phone.goto(`${address}/join`);
  await phone.getByLabel('Your name').fill('Red');
  await remote.run('show.new', { game: 'question-time' });
  await remote.run('holding');
  await remote.run('show.new', { game: 'crowd-quiz' });
  await remote.run('settings.change', { title: 'Winter party' });
  await remote.run('plan.air');
  await expect(phone.locator('form')).toContainText('Winter party');
  await expect(phone.getByLabel('Your name')).toHaveValue('Red');
  await remote.run('holding');

  await phone.getByRole('button', { name: 'Join' }).tap();
  await expect.poll(async () => (await (await fetch(`${address}/api/crowd`)).json()).count).toBe(1);
  await remote.keys('Enter');
  await phone.getByRole('timer').waitFor();
  await phone.getByRole('button').first().tap();
  await expect(phone.getByText('Your answer is in.')).toBeVisible();
});
