import { once } from 'node:events';
import { get } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { App, TOKEN } from '../../scripts/driver';
import { expect, openPage, press, test } from './support/fixtures';

test('the state has the promised fields, and keys act as in the console', async ({ launch }) => {
  const { remote, state, scoreboard } = await launch({ outputs: ['scoreboard'] });
  const first = await state();
  expect(first).toMatchObject({
    game: 'whammy',
    mode: 'manual',
    round: 1,
    spinning: false,
    pointer: 3,
    currentValue: 1000,
    camera: 'board',
    buzzMode: false,
    bigBank: { value: 3000, keyTop: false, keyBottom: false, prizes: [] },
    turn: null,
  });
  expect(first.squares).toHaveLength(18);
  expect(first.squares[0]).toMatchObject({
    showing: 0,
    slides: [{ caption: '$500', kind: 'cash', value: 500 }, { kind: 'prize', value: 850 }, {}],
  });
  expect(first.players[0]).toMatchObject({
    name: 'Player 1',
    score: 0,
    earned: 0,
    passed: 0,
    whammies: 0,
    frozen: false,
    blackedOut: false,
    out: false,
    light: false,
    keyTop: false,
    keyBottom: false,
    prizes: [],
  });

  await remote.keys('[ + 3 Enter c a r Enter Enter Ctrl+W');
  await expect(scoreboard.locator('[data-score]')).toHaveText(['$1,000', '$0', '$20,000']);
  expect(JSON.stringify(await state())).not.toMatch(new RegExp(`forced|fairPlay|${TOKEN}`, 'i'));
});

test('a post that is not applied says why', async ({ launch }) => {
  const { remote, state } = await launch({ outputs: [] });
  const before = await state();
  const send = async (body, headers: Record<string, string> = { Authorization: `Bearer ${TOKEN}` }) => {
    const response = await fetch(`${remote.address}/api/key`, { method: 'POST', body, headers });
    return `${response.status} ${(await response.json()).error}`;
  };
  expect(await send('{"key":"["}', {})).toMatch(/^401 .*token/);
  expect(await send('{"key":"["}', { Authorization: 'Bearer wrong' })).toMatch(/^401/);
  expect(await send('{"key":"["}', { Origin: 'http://example.com' })).toMatch(/^403/);
  expect(await send('{key')).toMatch(/^400 .*JSON/);
  expect(await send('{"key":5}')).toMatch(/^400 "key" must be text/);
  expect(await send('{"key":"Hyper+M"}')).toMatch(/^400 .*not a key/);
  expect(await send('{"key":"Ctrl+Y"}')).toMatch(/^400 .*not a key of this game/);
  expect(await send('{"key":"Space"}')).toMatch(/^409 .*not spinning/);
  expect(await send(JSON.stringify({ key: '[', padding: 'x'.repeat(70_000) }))).toMatch(/^413 .*64 KB/);
  const outside = await remote.post('/api/command', {
    id: 'file.load',
    args: { path: import.meta.filename },
  });
  expect([outside.status, await outside.json()]).toEqual([
    409,
    { error: expect.stringMatching(/neither in your folder/) },
  ]);

  const [rebound] = await once(
    get(`${remote.address}/api/state`, { headers: { Host: 'example.com' } }),
    'response',
  );
  expect(rebound.resume().statusCode).toBe(403);
  expect(await state()).toEqual(before);
});

test('the token is made on first run, shown in the console, and kept', async ({ launch, folderWith }) => {
  const options = { dataDir: folderWith(), env: { BIG_BOARD_TOKEN: '' } };
  const first = await launch(options);
  await openPage(first.operator, 'Presenter and OBS');
  await first.operator.getByRole('button', { name: 'Show', exact: true }).click();
  const token = await first.operator.locator('[data-token]').innerText();
  await first.app.close();

  const { remote } = await launch(options);
  const response = await fetch(`${remote.address}/api/key`, {
    method: 'POST',
    body: '{"key":"B"}',
    headers: { Authorization: `Bearer ${token}` },
  });
  expect([token.length, response.status]).toEqual([32, 200]);
});

test('a port in use never stops the show', async ({ folderWith }) => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const app = await App.launch({
    dataDir: folderWith(),
    args: ['--port', String((squatter.address() as AddressInfo).port)],
  });
  try {
    const operator = await app.page('console');
    await press(operator, 'Escape [');
    await expect((await app.page('scoreboard')).locator('[data-score]').first()).toHaveText('$1,000');
    await openPage(operator, 'Presenter and OBS');
    await expect(operator.getByRole('dialog')).toContainText('is in use');
    squatter.close();
    expect((await (await app.remote()).get('/api/commands')).status).toBe(200);
  } finally {
    await app.close();
    squatter.close();
  }
});

test('an audience window gets no host view, and may send only keys', async ({ launch }) => {
  const { board } = await launch({ outputs: ['board'] });
  const { seen, outcome } = await board.evaluate(async () => {
    const link = Reflect.get(window, 'bigBoardLink');
    const snapshot = new Promise<{ view: object }>((resolve) => link.listen(resolve));
    await link.send({ type: 'hello' });
    return {
      seen: Object.keys((await snapshot).view),
      outcome: await link.send({ type: 'command', id: 'bank.reset' }),
    };
  });
  expect([seen, outcome.ok]).toEqual([['audience'], false]);
});
