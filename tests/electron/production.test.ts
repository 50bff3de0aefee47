import { playOsc } from '@shared/desk/play-only';
import { connectionsOf } from '@shared/production/states';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPack } from '../../electron/library/jobs/pack-file';
import { WebSocketServer } from 'ws';
import { ObsConnection } from '../../electron/production/obs-connection';
import { appOn } from '../support/app';
import { pair } from '../support/pair';

/** Keeps all that goes to listeners. */
function listening(data?: string) {
  const app = appOn(data);
  const sent = vi.spyOn(app.events, 'send');
  app.loop.act();
  /** All since the last call. Holding goes up and down as an end mark, since events keep their order. */
  const heard = async () => {
    app.keys('Ctrl+O Ctrl+O');
    await vi.waitFor(() => expect(sent.mock.calls.at(-1)?.[0].type).toBe('holding.ended'));
    const all = sent.mock.calls.map(([event]) => event).slice(0, -2);
    sent.mockClear();
    return all;
  };
  return { ...app, sent, heard, types: async () => (await heard()).map(({ type }) => type) };
}

async function lights(answers = true) {
  const requests: string[] = [];
  const server = createServer(
    (request, response) =>
      void text(request).then((body) => {
        requests.push(`${request.url} ${body}`.trim());
        if (answers) response.writeHead(request.url === '/gone' ? 404 : 200).end();
      }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${server.address().port}` };
}

describe('events', () => {
  test('tell of a game that is run by hand', async () => {
    const app = listening();
    app.run('show.new', { game: 'whammy', mode: 'manual', setup: { names: ['Red', 'Blue', 'Green'] } });
    app.run('score.set', { player: 2, amount: 500 });
    app.keys('W Enter Ctrl+W');
    app.run('score.zero', { player: 2 });
    app.keys('B');
    app.run('light.on', { player: 3 });
    app.keys('Tab');
    app.run('winner.declare', { player: 1 });
    expect(await app.heard()).toMatchObject([
      { type: 'game.started', game: 'whammy', title: 'WHAMMY!' },
      { type: 'score.changed', player: 2, name: 'Blue', score: 500 },
      { type: 'round.started', round: 3 },
      { type: 'spin.started' },
      { type: 'spin.stopped', square: app.loop.broadcast.audienceView.pointer },
      { type: 'whammy', player: 2, name: 'Blue', game: 'whammy', round: 3 },
      { type: 'score.changed', player: 2, name: 'Blue', score: 0 },
      { type: 'buzz', player: 3, name: 'Green' },
      { type: 'camera.cut', camera: 'scoreboard' },
      { type: 'game.won', players: [1], name: 'Red' },
    ]);
  });

  test('tell of a whammy once, when its key is pressed twice', async () => {
    const app = listening();
    app.run('score.set', { player: 2, amount: 500 });
    app.keys('Enter Ctrl+W F2 F2');
    expect((await app.types()).filter((type) => type === 'whammy')).toHaveLength(1);
    app.keys('Enter Ctrl+W F2');
    expect(await app.types()).toContain('whammy');
  });

  test("wait for the referee's whammy to be seen, and an undo before then drops it", async () => {
    const app = listening();
    app.run('show.new', { game: 'whammy', mode: 'referee' });
    app.keys('Enter Ctrl+W');
    expect(await app.types()).not.toContain('whammy');
    app.run('undo');
    app.keys('Enter Ctrl+W');
    await vi.waitFor(() => expect(app.sent.mock.calls.at(-1)?.[0].type).toBe('whammy'), 5000);
    const types = await app.types();
    expect(types.slice(types.indexOf('spin.stopped')).filter((type) => type === 'whammy')).toHaveLength(1);
    expect(types.slice(0, types.indexOf('spin.stopped'))).not.toContain('whammy');
  });

  test('hold back what is behind the holding screen', async () => {
    const app = listening();
    app.keys('Ctrl+O');
    app.run('score.set', { player: 1, amount: 700 });
    app.run('score.set', { player: 1, amount: 900 });
    app.keys('Enter Space Ctrl+O');
    expect(await app.heard()).toMatchObject([
      { type: 'holding.started' },
      { type: 'holding.ended' },
      { type: 'score.changed', score: 900 },
    ]);
  });
});

test('what an undo changes behind the holding screen is no new play', async () => {
  const app = listening();
  app.run('score.set', { player: 1, amount: 700 });
  await app.heard();
  app.keys('Ctrl+O Ctrl+Backspace Ctrl+O');
  expect((await app.heard()).at(-1)).toMatchObject({ type: 'score.changed', score: 0, restored: true });
});

test('the crowd quiz tells of its answers and its end', async () => {
  const app = listening();
  app.run('show.new', { game: 'crowd-quiz', setup: { options: { questions: 1 } } });
  app.keys('Enter R Enter');
  expect(await app.types()).toEqual(['game.started', 'question.shown', 'answer.right', 'game.won']);
});

describe('an automation', () => {
  test('that is removed while it waits fires no other', async () => {
    const { requests, url } = await lights();
    const app = listening();
    const save = (on, delayMs, route) =>
      app.run('automation.save', { on, delayMs, deed: { kind: 'http', url: url + route } });
    save('spin.started', 900, '/last');
    save('spin.started', 600, '/removed');
    app.keys('Enter');
    await app.heard();
    app.run('automation.remove', { id: 2 });
    save('game.won', 0, '/confetti');
    await vi.waitFor(() => expect(requests).toContain('/last'), 5000);
    expect(requests).not.toContain('/confetti');
  });

  test('is not fired by a standby, until that has taken over', async () => {
    const { requests, url } = await lights();
    const save = (app, route: string) =>
      app.run('automation.save', {
        on: 'score.changed',
        deed: { kind: 'http', url: `${url}/${route}/{score}` },
      });
    const own = appOn();
    save(own, 'own');
    const { main, spare } = await pair(own.data);
    save(main, 'show');
    main.run('score.set', { player: 2, amount: 250 });
    await main.confirmed();
    await vi.waitFor(() => expect([spare.scores()[1], requests.length > 0]).toEqual([250, true]));
    spare.run('standby.take-over');
    spare.run('score.set', { player: 2, amount: 300 });
    await vi.waitFor(() => expect(requests).toContain('/show/300'));
    expect(requests).toEqual(['/show/250', '/show/300']);
  });

  test('fires once, and not again for an undo, a redo or a restart', async () => {
    const { requests, url } = await lights();
    const app = listening();
    app.run('players.name', { name1: 'A&"B"' });
    app.run('automation.save', {
      on: 'score.changed',
      deed: {
        kind: 'http',
        method: 'POST',
        url: `${url}/?who={name}`,
        body: '{"who":"{name}","has":{score}}',
      },
    });
    app.run('automation.save', { on: 'item.started', deed: { kind: 'http', url: `${url}/{title}` } });
    app.run('score.set', { player: 1, amount: 500 });
    app.run('undo');
    app.run('redo');
    expect(await app.types()).toEqual(['score.changed', 'undo', 'score.changed', 'redo', 'score.changed']);
    for (const title of ['One', 'Two']) app.run('order.add', { item: { kind: 'slide', title } });
    app.run('order.next');
    app.run('order.next');
    app.run('undo');
    await app.heard();

    const again = listening(app.data);
    expect(await again.heard()).toEqual([]);
    await again.ask('automation.test', { id: 2 });
    expect(requests.toSorted()).toEqual([
      '/?who=A%26%22B%22 {"who":"A&\\"B\\"","has":500}',
      '/One',
      '/Test',
      '/Two',
    ]);
  });

  test('waits for its delay, says how it went, and never holds up a key', async () => {
    const [{ requests, url }, dead] = [await lights(), await lights(false)];
    const app = listening();
    for (const [delayMs, to] of [
      [300, `${url}/later`],
      [0, `${url}/gone`],
      [0, dead.url],
    ] as const)
      app.run('automation.save', { on: 'spin.started', delayMs, deed: { kind: 'http', url: to } });
    app.keys('Enter');
    await vi.waitFor(() => expect([requests, dead.requests]).toEqual([['/gone', '/later'], ['/']]));
    app.keys('Space');
    await vi.waitFor(
      () =>
        expect(
          app.loop.broadcast.hostView.production.automations.map(({ last }) => last.says.slice(10)),
        ).toEqual(['Answered 200.', 'Answered 404 Not Found.', 'No answer in 3 seconds.']),
      8000,
    );
    expect(connectionsOf(app.loop.broadcast.hostView)).toContainEqual(
      expect.objectContaining({ title: 'Automations', state: 'down' }),
    );
  });

  test('from a pack is off until it is allowed, and a pack holds no password, nor its address unless that is ticked', async () => {
    const { requests, url } = await lights();
    const home = appOn();
    home.settings.update({ obs: { ...home.settings.value.obs, password: 'obs-secret' } });
    home.run('automation.save', {
      on: 'spin.started',
      deed: { kind: 'http', url, authorization: 'Bearer lamp-secret' },
    });
    await home.ask('pack.save');
    expect(JSON.stringify((await openPack(path.join(home.data, 'My show.bigboard'))).manifest)).not.toContain(
      url,
    );
    expect(home.screen('host').view.host.notice.text).toContain('leaves out 1 automation');
    await home.ask('pack.save', { addresses: [1] });
    const file = path.join(home.data, 'My show (2).bigboard');
    expect(JSON.stringify((await openPack(file)).manifest)).not.toContain('-secret');
    expect(JSON.stringify(home.screen('host').view)).not.toContain('obs-secret');
    expect(readFileSync(path.join(home.data, 'settings.json'), 'utf8')).toContain('obs-secret');

    const hall = listening();
    for (const _time of [1, 2]) await hall.drop(file);
    expect(hall.planned().automations).toMatchObject([{ state: 'unseen' }]);
    hall.keys('Enter Space');
    await hall.heard();
    await expect(hall.ask('automation.test', { id: 1 })).rejects.toThrow('Allow it first');
    hall.run('automation.switch', { id: 1, on: true });
    await hall.ask('automation.test', { id: 1 });
    expect(requests).toEqual(['/']);
  });
});

describe('OSC', () => {
  const oscTo = (app) => (address: string, value?) =>
    app.loop.act((dispatcher) => playOsc(dispatcher, `/bigboard/${address}`, value, undefined));

  // Only Linux has a broadcast address on loopback.
  test.runIf(process.platform === 'linux')('goes to a broadcast address', async () => {
    const desk = createSocket('udp4');
    onTestFinished(() => void desk.close());
    await once(desk.bind(0, '127.255.255.255'), 'listening');
    const app = listening();
    app.run('automation.save', {
      on: 'spin.started',
      deed: { kind: 'osc', host: '127.255.255.255', port: desk.address().port, address: '/go' },
    });
    app.keys('Enter');
    expect(String((await once(desk, 'message'))[0])).toContain('/go');
  });

  test('plays by key and by command, and ignores a button coming up', () => {
    const app = appOn();
    const osc = oscTo(app);
    const before = app.loop.broadcast.audienceView;
    for (const [address, value] of [
      ['command/score.add', 2],
      ['command/score.add', 0],
      ['key', '['],
      ['command/spin.start', 1],
    ])
      expect(osc(address, value)).toEqual({ ok: true });
    const { players, spinning } = app.loop.broadcast.audienceView;
    expect([players.map(({ score }, index) => score - before.players[index].score), spinning]).toEqual([
      [before.currentValue, before.currentValue, 0],
      true,
    ]);
  });

  test.each(['whammy', 'jottomania', 'tik-tak-kno'])(
    'opens no page or prompt and changes no setting, whatever is sent in %s',
    (game) => {
      const app = appOn();
      app.run('show.new', { game });
      const osc = oscTo(app);
      const settings = () => ({
        ...app.settings.value,
        holding: null,
        currentShow: null,
        fileTimes: null,
        fileWarnings: null,
      });
      const before = settings();
      const { commands, actions } = app.loop.dispatcher.table;
      for (const [address, value] of [
        ...commands.map(({ id }) => [`command/${id}`]),
        ...actions.flatMap(({ keys }) => keys.map((key) => ['key', key])),
      ]) {
        osc(address, value);
        expect([address, value, app.loop.dispatcher.keyboardOwner]).toEqual([address, value, 'game']);
      }
      expect(settings()).toEqual(before);
    },
  );

  test("can't confirm a prompt that the host has open", () => {
    const app = appOn();
    app.run('quit');
    oscTo(app)('key', 'Enter');
    expect(app.loop.dispatcher.keyboardOwner).toBe('line');
  });
});

test('a MIDI pad is learnt by pressing it, and outlasts a restart', () => {
  const app = appOn();
  app.run('midi.learn', { action: 'spin.start' });
  app.run('midi.input', { input: 'Note 36, channel 10' });
  expect(app.loop.broadcast.audienceView.spinning).toBe(false);
  const again = appOn(app.data);
  again.run('midi.input', { input: 'Note 37, channel 10' });
  again.run('midi.input', { input: 'Note 36, channel 10' });
  expect(again.loop.broadcast.audienceView.spinning).toBe(true);
});

test('once OBS has kicked it out, it stays out', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket) => {
    const send = (op, d) => socket.send(JSON.stringify({ op, d }));
    send(0, { rpcVersion: 1 });
    socket.on('message', (data: Buffer) => {
      const { op, d } = JSON.parse(String(data));
      if (op === 1) send(2, { negotiatedRpcVersion: 1 });
      else send(7, { ...d, requestStatus: { result: true, code: 100 }, responseData: { scenes: [] } });
    });
  });
  await once(server, 'listening');
  const obs = new ObsConnection({ connected: async () => {}, changed() {} });
  onTestFinished(() => obs.connect(undefined));
  await obs.connect({ port: server.address().port, password: '' });
  expect(obs.state.state).toBe('up');

  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  for (const client of server.clients) client.close(4011);
  await vi.waitFor(() => expect(obs.state.says).toContain('OBS has ended the connection'));
  expect(timers.mock.calls.map(([, ms]) => ms)).not.toContain(2000);
});
