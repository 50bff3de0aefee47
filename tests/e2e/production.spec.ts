import { validateManifest } from '@companion-module/base/dist/manifest.js';
import { range } from 'es-toolkit';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { loaderPath, writeLoaders } from '../../electron/production/obs-pages';
import { launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { ROOT } from '../support/files';
import { freePort } from '../support/ports';
import { expect } from './support/fixtures';
import { test } from './support/headless';

test('the stream of events reaches anyone, and has a limit', async ({ serve }) => {
  const { address, remote } = await serve();
  const listen = async () =>
    (
      await once(
        get(`${address}/api/events`).on('error', () => {}),
        'response',
      )
    )[0].on('error', () => {});
  const stream = await listen();
  let text = '';
  stream.on('data', (chunk) => (text += chunk));
  expect(stream.headers['content-type']).toBe('text/event-stream');
  // These never read, and the show goes on.
  const idle = [];
  for (const _listener of range(99))
    await expect(async () => expect(idle[idle.push(await listen()) - 1].statusCode).toBe(200)).toPass({
      intervals: [100],
    });
  await expect(async () =>
    expect(String((await once(await listen(), 'data'))[0])).toContain('At most 100'),
  ).toPass({ intervals: [100] });

  await remote.keys('Enter Space');
  const { pointer } = await remote.state();
  await expect
    .poll(() => Array.from(text.matchAll(/^data: (.*)$/gm), ([, json]) => JSON.parse(json)))
    .toMatchObject([
      { type: 'spin.started', game: 'whammy', round: 1, time: expect.any(Number) },
      { type: 'spin.stopped', time: expect.any(Number), square: pointer },
    ]);
});

test('the host adds an automation, tries it, and hears of a link that is down', async ({ launch }) => {
  const requests: string[] = [];
  const lamp = createServer((request, response) => (requests.push(request.url!), response.end()));
  await once(lamp.listen(0, '127.0.0.1'), 'listening');
  const { operator, remote } = await launch({ outputs: [] });
  await remote.run('links');
  await operator.getByRole('button', { name: 'Add an automation' }).click();
  await operator.getByLabel(/^When/).selectOption('whammy');
  await operator.getByLabel(/^DoSend/).selectOption('http');
  await operator.getByRole('button', { name: 'Save' }).click();
  await expect(operator.getByRole('form', { name: 'Automation' }).getByRole('alert')).toContainText(
    'begins with http',
  );
  await operator
    .getByRole('textbox', { name: 'Address' })
    .fill(`http://127.0.0.1:${lamp.address().port}/red/{player}`);
  await operator.getByRole('button', { name: 'Save' }).dblclick();
  await operator.getByRole('button', { name: 'Test' }).click();
  await expect(operator.locator('[data-automation]')).toContainText('Answered 200');
  await remote.run('routine.play', { player: 3 });
  await expect.poll(() => requests).toEqual(['/red/1', '/red/3']);
  lamp.close();

  await operator.getByLabel('Give a pad an action').selectOption('go');
  await expect(operator.getByRole('region', { name: 'Links' })).toContainText(/MIDI in .*(MIDI|Listening)/);

  await remote.run('remote');
  await operator.getByRole('spinbutton', { name: 'Port' }).fill(String(await freePort()));
  await operator.getByRole('button', { name: 'Connect and build' }).click();
  await expect(operator.locator('[data-connection-state="down"]')).toContainText('OBS is not answering');
  await remote.run('pre-show');
  await expect(operator.getByRole('dialog')).toContainText('OBS: OBS is not answering');
});

test("OBS's local file waits for the app, and a plug-in's page can post with the token", async ({
  serve,
  folderWith,
}) => {
  const [folder, port, browser] = [
    folderWith({ 'plug-in.html': '<p>' }),
    await freePort(),
    await launchBrowser(),
  ];
  writeLoaders(folder, `http://127.0.0.1:${port}`);
  const [source, plugIn] = [await browser.newPage(), await browser.newPage()];
  await source.goto(pathToFileURL(loaderPath(folder, 'board')).href);
  const { address, remote } = await serve({ args: ['--port', String(port)] });
  await expect(source.locator('[data-screen="board"]')).toBeVisible();

  await plugIn.goto(pathToFileURL(path.join(folder, 'plug-in.html')).href);
  const post = (token: string) =>
    plugIn.evaluate(
      ([url, bearer]) =>
        fetch(url, { method: 'POST', headers: { Authorization: bearer }, body: '{"key":"Enter"}' }).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      [`${address}/api/key`, `Bearer ${token}`],
    );
  expect([await post('wrong'), (await remote.state()).spinning]).toEqual(['blocked', false]);
  expect([await post(TOKEN), (await remote.state()).spinning]).toEqual([200, true]);
  await browser.close();
});

test('the Companion module runs the show, started as Companion starts it', async ({ serve }) => {
  const show = await serve({
    args: ['--game', 'whammy', '--mode', 'referee', '--players', 'Red,Blue,$(internal:time)'],
  });
  const { address, remote } = show;
  const folder = path.join(ROOT, 'cli/companion');
  const manifest = path.join(folder, 'companion/manifest.json');
  validateManifest(JSON.parse(readFileSync(manifest, 'utf8')));
  const module = fork(path.join(folder, 'main.js'), {
    execArgv: [],
    stdio: 'ignore',
    env: { MODULE_MANIFEST: manifest, CONNECTION_ID: 'one', VERIFICATION_TOKEN: 'one' },
  });
  const [latest, variables, feedbacks] = [{}, {}, {}];
  let serial = 0;
  const call = (name: string, payload: object) =>
    module.send({ direction: 'call', name, payload: JSON.stringify(payload), callbackId: ++serial });
  module.on('message', ({ direction, name, payload, callbackId }) => {
    if (direction !== 'call') return;
    const data = (latest[name] = JSON.parse(payload));
    for (const { id, value } of data.newValues ?? []) variables[id] = value;
    for (const { id, value } of name === 'updateFeedbackValues' ? data.values : []) feedbacks[id] = value;
    if (callbackId) module.send({ direction: 'response', callbackId, success: true, payload: '{}' });
    const turn = (player: number) => ({
      id: `turn ${player}`,
      feedbackId: 'turn',
      controlId: 'a',
      options: { player },
      upgradeIndex: null,
    });
    if (name === 'register')
      call('init', {
        label: 'big-board',
        config: { address, token: 'wrong' },
        lastUpgradeIndex: -1,
        actions: {},
        feedbacks: { 'turn 1': turn(1), 'turn 2': turn(2) },
      });
  });
  try {
    await expect.poll(() => latest['set-status']).toMatchObject({ status: 'bad_config' });
    call('updateConfigAndLabel', { label: 'big-board', config: { address, token: TOKEN } });
    await expect
      .poll(() => variables)
      .toMatchObject({
        name_1: 'Red',
        name_3: '$ (internal:time)',
        score_2: '$1,000',
        turn_name: 'Red',
        step: 'turn',
        go: 'Spin',
      });
    await expect.poll(() => feedbacks).toEqual({ 'turn 1': true, 'turn 2': false });

    const ids = latest['setActionDefinitions'].actions.map(({ id }) => id);
    const own = (await (await remote.get('/api/commands')).json()).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining([...own, 'square.pick', 'word.enter']));
    const { presets } = latest['setPresetDefinitions'];
    const actionsOf = ({ steps }) => steps[0].down;
    expect(ids).toEqual(
      expect.arrayContaining([...new Set(presets.flatMap(actionsOf).map(({ actionId }) => actionId))]),
    );

    const press = (action: object) =>
      call('executeAction', { action: { id: 'a', controlId: 'a', ...action } });
    press({ actionId: 'press-key', options: { key: 'S' } });
    await expect.poll(() => feedbacks).toEqual({ 'turn 1': false, 'turn 2': true });
    press({ actionId: 'score.set', options: { args: '{"player":2,"amount":4321}' } });
    await expect.poll(() => variables['score_2']).toBe('$4,321');
    press(actionsOf(presets.find(({ id }) => id === 'go'))[0]);
    await expect.poll(() => variables['step']).toBe('spinning');
    await show.stop();
    await expect.poll(() => latest['set-status']).toMatchObject({ status: 'connection_failure' });
  } finally {
    module.kill();
  }
});
