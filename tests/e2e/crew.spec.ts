import { once } from 'node:events';
import { GAMES } from '../../shared/games';
import { Client, hostViewOf, launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { fillRoom } from '../../scripts/phones';
import { expect } from './support/fixtures';
import { AS_HOST, test } from './support/headless';

const as = (token: string) => ({ Authorization: `Bearer ${token}` });
const rolesAt = async (address: string) => (await fetch(`${address}/api/roles`, { headers: AS_HOST })).json();
const command = (id: string, args?: object, step?: number) => ({ type: 'command', id, args, step });
const BOARD = 'Category,Value,Clue,Answer\nCapitals,200,Of Peru,Lima\nCapitals,400,Of Australia,Canberra';

test("a role's token opens its own pages, and nothing else", async ({ serve }) => {
  const { address, remote } = await serve();
  const roles = await rolesAt(address);
  const routes = [
    'GET /prompter',
    'GET /host',
    'GET /crew',
    'GET /marker',
    'GET /console',
    'GET /api/roles',
    'GET /files/document',
    'POST /api/command',
    'POST /api/key',
  ];
  const statuses = async (headers) => {
    const all = routes
      .map((route) => route.split(' '))
      .map(([method, path]) => fetch(address + path, { method, headers }));
    return (await Promise.all(all)).map(({ status }) => status).join(' ');
  };
  expect(await statuses(as(roles.presenter))).toBe('200 200 403 403 403 403 403 403 403');
  expect(await statuses(as(roles.crew))).toBe('403 403 200 403 403 403 403 403 403');
  expect(await statuses(as(roles.marker))).toBe('403 403 403 200 403 403 403 403 403');
  expect(await statuses({})).toBe('401 401 401 401 401 401 401 401 401');
  expect(await statuses(AS_HOST)).toMatch(/^200 200 200 200 200 200 /);

  const hello = async (token: string, page: string, headers = {}) =>
    (await (await Client.open(address, undefined, { ...as(token), ...headers })).ask({ type: 'hello', page }))
      .ok;
  expect([
    await hello(roles.crew, 'console'),
    await hello(roles.crew, 'prompter'),
    await hello(roles.crew, 'crew'),
  ]).toEqual([false, false, true]);

  await remote.run('network.public', { url: 'https://quiz.example.org' });
  const proxied = { 'X-Forwarded-For': '192.0.2.1' };
  expect(await statuses({ ...as(roles.crew), ...proxied })).toBe('403 403 403 403 403 403 403 403 403');
  expect(await hello(roles.crew, 'crew', proxied)).toBe(false);
  expect((await fetch(`${address}/lectern/1`, { headers: proxied })).status).toBe(200);

  const crew = await Client.open(address, { page: 'crew' }, as(roles.crew));
  await Promise.all([once(crew.socket, 'close'), remote.run('token.renew', { role: 'crew' })]);
  expect((await fetch(`${address}/crew`, { headers: as(roles.crew) })).status).toBe(401);
  expect(await rolesAt(address)).toMatchObject({ presenter: roles.presenter, marker: roles.marker });
});

test('each role is sent, and can do, only what its job needs', async ({ serve, folderWith }) => {
  const show = await serve({
    args: ['--game', 'clue-grid', '--load', `${folderWith({ 'board.csv': BOARD })}/board.csv`],
  });
  const { address, remote } = show;
  const roles = await rolesAt(address);
  const [card, prompter, crew, marker] = await Promise.all(
    [
      ['host', 'presenter'],
      ['prompter', 'presenter'],
      ['crew', 'crew'],
      ['marker', 'marker'],
    ].map(([page, role]) => Client.open(address, { page }, as(roles[role]))),
  );
  const may = (message) =>
    Promise.all([card, prompter, crew, marker].map(async (client) => (await client.ask(message)).ok));
  await remote.run('options.set', { options: { wagers: false, crowdTypes: true } });
  await remote.run('crowd.open');
  const [guest] = await fillRoom(address, [{ name: 'Kim' }]);

  for (const message of [
    { type: 'key', chord: 'Enter' },
    command('quit'),
    command('show.new', { game: 'whammy' }),
    command('token.renew'),
    command('options.set', { options: {} }),
    command('score.set'),
  ])
    expect(await may(message), JSON.stringify(message)).toEqual([false, false, false, false]);
  expect(await may(command('clue.pick', { category: 1, row: 1 }))).toEqual([true, false, false, false]);
  await expect.poll(() => guest.keypad?.poll).toBeTruthy();
  await guest.answer({ text: 'Quito' });
  await expect.poll(() => JSON.stringify(prompter.received)).toContain('Lima');
  await expect.poll(() => JSON.stringify(crew.received)).toContain('Of Peru');
  expect(JSON.stringify(crew.received)).not.toContain('Lima');

  // The operator and the presenter go for the same step.
  const operator = await Client.open(address, { page: 'console' }, AS_HOST);
  await remote.keys('Space');
  const { step } = await hostViewOf(show);
  const both = await Promise.all([operator, card].map((client) => client.ask(command('next', {}, step.id))));
  expect([both.filter(({ ok }) => ok).length, (await remote.state()).phase]).toEqual([1, 'judged']);

  expect((await marker.ask(command('mark.set', { place: 0, gist: 'quito', mark: 0.5 }))).ok).toBe(true);
  await expect.poll(() => guest.keypad.points).toBeGreaterThan(0);
  const secrets = [TOKEN, ...Object.values(roles), ...(await hostViewOf(show)).phones.codes, show.dataDir];
  for (const { received } of [card, prompter, crew, marker])
    expect(secrets.filter((secret) => JSON.stringify(received).includes(secret))).toEqual([]);
});

test("every game has its lecterns, and its card, monitor and cue sheet by the crew's own links @slow", async ({
  serve,
}) => {
  test.slow();
  const { address, remote } = await serve();
  const roles = await rolesAt(address);
  const browser = await launchBrowser();
  const faults = [];
  const open = async (path: string, width = 1024, height = 768) => {
    const page = await browser.newPage({ viewport: { width, height } });
    page.on('console', (message) => message.type() === 'error' && faults.push(`${path}: ${message.text()}`));
    page.on('pageerror', ({ message }) => faults.push(`${path}: ${message}`));
    await page.goto(address + path);
    return page;
  };
  const card = await open(`/host?token=${roles.presenter}`);
  const prompter = await open(`/prompter?token=${roles.presenter}&mirror`);
  const crew = await open(`/crew?token=${roles.crew}`);
  const marker = await open(`/marker?token=${roles.marker}`);
  const lectern = await open('/lectern/1', 480, 800);
  const wall = await open('/board?margin=4', 1920, 540);

  for (const { id, modes } of GAMES) {
    const mode = Object.entries(modes).find(([, { isManual }]) => !isManual)![0];
    const hasSeats = modes[mode].seats[1] > 0;
    await remote.run('show.new', { game: id, mode, setup: hasSeats ? { names: ['Zoë'] } : {} });
    const { step } = await hostViewOf({ address });
    for (const page of [card, prompter, crew])
      await expect(page.getByText(step.headline).first()).toBeVisible();
    await card.locator('[data-choice]:not([aria-disabled="true"])').first().click();
    await expect.poll(async () => (await hostViewOf({ address })).step.id).not.toBe(step.id);

    await expect(marker.locator('[data-screen="marker"]')).toBeVisible();
    if (hasSeats)
      for (const part of [lectern.locator('[data-lectern]'), wall.locator('[data-surround]').first()]) {
        await expect(part.getByText('Zoë')).toBeInViewport({ ratio: 1 });
      }
  }

  await remote.run('presenter.tell', { text: '<b>Two minutes</b>' });
  for (const page of [card, prompter]) await expect(page.getByText('<b>Two minutes</b>')).toBeVisible();
  await expect(prompter.locator('button, input, a')).toHaveCount(0);
  await expect(prompter.locator('[data-fitted]')).toHaveCSS('scale', '-1 1');
  expect(await wall.locator('[data-fitted]').boundingBox()).toMatchObject({
    x: expect.closeTo(76.8, 0),
    y: expect.closeTo(21.6, 0),
  });
  await remote.run('holding');
  await expect(lectern.getByText('Zoë')).toHaveCount(0);
  await expect(crew.getByRole('alert')).toContainText('The holding screen is up');
  await browser.close();
  expect(faults).toEqual([]);
});

test('any screen opens in more windows, which keep their margins and come back after a kill @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const { app, operator, remote } = await launch({ outputs: ['board'], dataDir });
  const titles = (of) =>
    of.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .map((window) => window.getTitle())
        .toSorted(),
    );
  await remote.run('displays');
  for (const label of ['Board', 'Lectern 2', 'Cue sheet'])
    await operator.getByLabel('Add a window').selectOption({ label });
  await operator.getByLabel('Margin of Lectern 2').selectOption('6');
  await expect(operator.locator('[data-thumbnail="lectern/2"]')).toContainText('Player 2');
  await operator.getByRole('button', { name: 'Test card' }).click();
  const lectern = await app.page('lectern/2');
  await expect(lectern.locator('[data-test-card]')).toHaveText('Lectern 2');
  await operator.keyboard.press('Escape');
  await expect(lectern.locator('[data-test-card]')).toHaveCount(0);
  await expect((await app.page('crew')).getByText('This evening has no running order.')).toBeVisible();
  await remote.run('output.remove', { output: 'crew' });
  await app.kill();

  const again = await launch({ dataDir });
  await expect
    .poll(() => titles(again.app))
    .toEqual(['Board', 'Board (2)', 'Console', 'Lectern 2'].map((name) => `Big Board - ${name}`));
  expect((await again.app.page('lectern/2')).url()).toMatch(/margin=6$/);
});
