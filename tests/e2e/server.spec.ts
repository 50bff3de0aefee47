import { range } from 'es-toolkit';
import { once } from 'node:events';
import { get } from 'node:http';
import { ensureRuntime } from '../../cli/setup/runtime.mjs';
import { Client, hostViewOf, storedSettings } from '../../scripts/clients';
import { PhoneClient } from '../../scripts/phones';
import { TOKEN } from '../../scripts/driver';
import { ROOT } from '../support/files';
import { expect } from './support/fixtures';
import { AS_HOST, test } from './support/headless';

const OPEN_ROUTES = ['/board', '/scoreboard', '/monitor', '/program', '/strip', '/play', '/api/state'];
const HOST_ROUTES = ['GET /console', 'GET /host', 'GET /api/commands', 'POST /api/command', 'POST /api/key'];
const HOST_MESSAGES = [
  { type: 'key', chord: '[' },
  { type: 'text', text: 'x' },
  { type: 'command', id: 'score.add', args: { player: 1 } },
];
const PHONE_MESSAGES = [
  { type: 'press', at: 0 },
  { type: 'choose', id: 'x' },
  { type: 'enter', text: 'x' },
];

const scores = async ({ remote }) => (await remote.state()).players.map(({ score }) => score);
const refusalOf = (opening: Promise<unknown>) =>
  opening.then(
    () => 'opened',
    ({ message }) => message,
  );
const closing = async ({ socket }: Client) => (await once(socket, 'close')).join(' ');

test('with no display it serves browsers, and prints their addresses but no token', async ({ serve }) => {
  const bare = [ensureRuntime(), '--no-sandbox', ROOT];
  for (const show of [await serve(), await serve({ command: bare })]) {
    await show.remote.keys('[');
    expect(await scores(show)).toEqual([1000, 0, 0]);
    expect(show.printed()).toContain(`${show.address}/console`);
    expect(show.printed()).not.toContain(TOKEN);
  }
});

test('each route turns away every role but its own, and every other site', async ({ serve }) => {
  const { address, seatToken } = await serve();
  const status = async (route: string, headers = {}, query = '') => {
    const [method, pathname] = route.split(' ');
    return (
      await fetch(address + pathname + query, { method, headers, ...(method === 'POST' && { body: '{}' }) })
    ).status;
  };
  for (const route of HOST_ROUTES) {
    const asSeat = [
      await status(route, { Authorization: `Bearer ${await seatToken(1)}` }),
      await status(route, {}, `?token=${await seatToken(1)}`),
    ];
    expect([await status(route), ...asSeat], route).toEqual([401, 401, 401]);
    expect(await status(route, AS_HOST), route).toBe(route.startsWith('GET') ? 200 : 400);
    for (const Origin of ['http://example.com', 'null']) {
      expect(await status(route, { Origin, Authorization: 'Bearer wrong' }), route).toBe(403);
      expect(await status(route, { Origin, ...AS_HOST }), route).toBe(await status(route, AS_HOST));
    }
  }
  for (const route of OPEN_ROUTES) {
    const [rebound] = await once(get(address + route, { headers: { Host: 'example.com' } }), 'response');
    expect([await status(`GET ${route}`), rebound.resume().statusCode], route).toEqual([200, 403]);
  }
  for (const route of [
    '/assets/..%2F..%2Fpackage.json',
    '/sounds/..%2Fpackage.json',
    '/media/pictures/..%2Fsettings.json',
    '/index.html',
  ])
    expect(await status(`GET ${route}`), route).toBe(404);
  for (const headers of [{ Origin: 'http://example.com' }, { ...AS_HOST, Host: 'example.com' }] as Record<
    string,
    string
  >[])
    expect(await refusalOf(Client.open(address, undefined, headers))).toContain('403');
});

test('each socket message turns away every role but its own, and no token or host view leaks', async ({
  serve,
}) => {
  const show = await serve();
  const { address } = show;
  const [silent, viewer, pretender, host] = [
    await Client.open(address, undefined, AS_HOST),
    await Client.open(address, { page: 'board' }, AS_HOST),
    await Client.open(address, { page: 'console' }, { Authorization: `Bearer ${await show.seatToken(1)}` }),
    await Client.open(address, { page: 'console' }, AS_HOST),
  ];
  const [phone, seatless] = [await show.phone(1), await PhoneClient.open(address)];
  const toPhones: string[] = [];
  for (const { socket } of [phone, seatless])
    socket.on('message', (data: Buffer) => toPhones.push(data.toString()));
  const errors = (client, messages: object[]) =>
    Promise.all(messages.map(async (message) => (await client.ask(message)).error));
  for (const client of [silent, viewer, pretender])
    expect(await errors(client, HOST_MESSAGES)).toEqual(
      HOST_MESSAGES.map(() => 'Only the host can send that.'),
    );
  for (const client of [phone, seatless]) void errors(client, HOST_MESSAGES);
  await expect.poll(() => toPhones.filter((message) => message.includes('"ok":false')).length).toBe(6);
  for (const client of [silent, viewer, pretender, host, seatless])
    expect(await errors(client, PHONE_MESSAGES)).not.toContain(undefined);
  expect(await errors(viewer, [{ type: 'hello', page: 'console' }, { type: 'dance' }])).not.toContain(
    undefined,
  );
  expect(await scores(show)).toEqual([0, 0, 0]);

  expect(await errors(host, HOST_MESSAGES)).toEqual([undefined, undefined, undefined]);
  expect(await scores(show)).toEqual([2000, 0, 0]);
  await expect.poll(() => viewer.received.filter(({ type }) => type === 'update').length).toBe(2);
  const seen = JSON.stringify([
    [viewer, pretender].map(({ received }) => received),
    toPhones,
    await show.remote.state(),
    show.printed(),
  ]);
  for (const secret of [TOKEN, ...(await hostViewOf(show)).phones.codes, '"host"', '/host/'])
    expect(seen).not.toContain(secret);
});

test('a phone acts for its own seat only, and follows a move or a revocation at once', async ({ serve }) => {
  const show = await serve();
  const phone = await show.phone(2);
  const lights = async () =>
    (await show.remote.state<{ players }>()).players.map(({ light }) => Number(light)).join('');
  await show.remote.keys('B');
  await expect.poll(async () => (await phone.ask({ type: 'press', at: phone.now(), seat: 1 })).ok).toBe(true);
  await expect.poll(lights).toBe('010');
  await show.remote.run('seat.swap', { from: 2, to: 3 });
  await show.remote.keys('F9');
  await expect.poll(async () => (await phone.ask({ type: 'press', at: phone.now() })).ok).toBe(true);
  await expect.poll(lights).toBe('001');
  await show.remote.run('seat.revoke', { seat: 3 });
  expect(await phone.ask({ type: 'press', at: phone.now() })).toMatchObject({
    error: expect.stringContaining('no seat'),
  });
  await expect.poll(() => phone.view?.kind).toBe('door');
});

test('renewing the token drops every other host before it sees the new one', async ({ serve }) => {
  const { address, dataDir } = await serve({ env: { BIG_BOARD_TOKEN: '' } });
  const old = { Authorization: `Bearer ${storedSettings(dataDir).token}` };
  const [renewing, other] = [
    await Client.open(address, { page: 'console' }, old),
    await Client.open(address, { page: 'host' }, old),
  ];
  const closed = closing(other);
  await renewing.ask({ type: 'command', id: 'token.renew' });
  expect(await closed).toMatch(/^1008 .*renewed/);
  expect(JSON.stringify(other.received)).not.toContain(storedSettings(dataDir).token);
  expect(await renewing.ask({ type: 'key', chord: 'B' })).toEqual({ ok: true });
  expect((await fetch(`${address}/api/commands`, { headers: old })).status).toBe(401);
});

test('past each limit, the refusal names it', async ({ serve }) => {
  const { address, remote } = await serve();
  for (const route of ['/api/key', '/api/command']) {
    const large = await remote.post(route, { padding: 'x'.repeat(70_000) });
    expect([large.status, await large.json()]).toEqual([413, { error: expect.stringContaining('64 KB') }]);
  }
  for (const [route, init] of [
    ['/api/state', {}],
    ['/api/key', { method: 'POST', headers: AS_HOST, body: '{"key":"F9"}' }],
  ] as const) {
    const burst = await Promise.all(range(150).map(async () => (await fetch(address + route, init)).json()));
    expect(burst).toContainEqual({ error: expect.stringContaining('50 messages a second') });
  }

  const wordy = await Client.open(address, { page: 'console' }, AS_HOST);
  expect(await wordy.ask({ type: 'text', text: 'x'.repeat(2000) })).toMatchObject({ ok: false });
  wordy.socket.send('{not');
  wordy.post({ type: 'text', text: 'x'.repeat(70_000) });
  expect(await closing(wordy)).toMatch(/^1009 .*64 KB/);
  expect(JSON.stringify(wordy.received.at(-1))).toContain('not JSON');

  const hasty = await Client.open(address, { page: 'board' });
  for (const _each of range(1000)) hasty.post({ type: 'key', chord: '[' });
  expect(await closing(hasty)).toMatch(/^1008 .*50 messages a second/);

  await expect.poll(() => refusalOf(Client.open(address, { page: 'board' }))).toBe('opened');
  await Promise.all(range(199).map(() => Client.open(address, { page: 'board' })));
  expect(await refusalOf(Client.open(address))).toContain('429');
  expect(await refusalOf(Client.open(address, { page: 'console' }, AS_HOST))).toBe('opened');
});

test('a stalled viewer is dropped, and the others go on', async ({ serve }) => {
  const { address, remote } = await serve();
  const [stalled, awake] = [
    await Client.open(address, { page: 'board' }),
    await Client.open(address, { page: 'monitor' }),
  ];
  stalled.socket.pause();
  await remote.keys('Enter');
  const pages = async () => {
    const host = await Client.open(address, { page: 'console' }, AS_HOST);
    host.socket.close();
    return host.received.flatMap((each) =>
      each.type === 'snapshot' ? each.view.host!.server.screens.map(({ page }) => page) : [],
    );
  };
  await expect.poll(pages).toContain('board');
  await expect.poll(pages, { timeout: 15_000, intervals: [500] }).not.toContain('board');
  expect([await pages(), awake.socket.readyState]).toEqual([expect.arrayContaining(['monitor']), 1]);
});

test('it listens on 127.0.0.1 alone until the host opens it to the network', async ({ serve }) => {
  const { address, remote } = await serve();
  // Another loopback address stands in for the network's.
  const reach = () =>
    fetch(`${address.replace('127.0.0.1', '127.0.0.2')}/api/state`, {
      headers: { Connection: 'close' },
    }).then(
      ({ status }) => status,
      () => 'unreachable',
    );
  expect(await reach()).toBe('unreachable');
  await remote.run('network.set', { on: true });
  await expect.poll(reach).toBe(200);
  await remote.run('network.set', { on: false });
  await expect.poll(reach).toBe('unreachable');
});
