import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { OBSWebSocket } from 'obs-websocket-js/json';
import { expect, press, test } from '../e2e/support/fixtures';
import { freePort } from '../support/ports';

const PASSWORD = 'open sesame';
const OURS = ['Big Board: Board', 'Big Board: Scoreboard', 'Big Board: Big Bank', 'Big Board: Camera'];

async function startObs(home: string, port: number) {
  mkdirSync(path.join(home, 'obs-studio'), { recursive: true });
  const settings = `[General]\nFirstRun=true\n[OBSWebSocket]\nFirstLoad=false\nServerEnabled=true\nServerPort=${port}\nAuthRequired=true\nServerPassword=${PASSWORD}\n`;
  writeFileSync(path.join(home, 'obs-studio/global.ini'), settings);
  const program = spawn(
    'obs',
    ['--multi', '--disable-updater', '--disable-missing-files-check', '--websocket_ipv4_only'],
    {
      env: { ...process.env, XDG_CONFIG_HOME: home, LIBGL_ALWAYS_SOFTWARE: '1' },
      stdio: 'ignore',
    },
  );
  const obs = new OBSWebSocket();
  const stop = async () => {
    if (program.kill('SIGKILL')) await once(program, 'exit');
  };
  await expect(async () => {
    await obs.connect(`ws://127.0.0.1:${port}`, PASSWORD);
    await obs.call('GetSceneList');
  })
    .toPass({ timeout: 90_000 })
    .catch(async (failure) => (await stop(), Promise.reject(failure)));
  return { obs, stop, onAir: async () => (await obs.call('GetCurrentProgramScene')).currentProgramSceneName };
}

async function everythingIn(obs: OBSWebSocket) {
  const scenes = {};
  for (const { sceneName } of (await obs.call('GetSceneList')).scenes) {
    const { sceneItems } = await obs.call('GetSceneItemList', { sceneName });
    scenes[sceneName] = await Promise.all(
      sceneItems.map(
        async ({
          sourceName,
          sceneItemEnabled,
          sceneItemTransform: { boundsWidth, boundsHeight, positionX },
        }) => ({
          sourceName,
          sceneItemEnabled,
          boundsWidth,
          boundsHeight,
          positionX,
          settings: (await obs.call('GetInputSettings', { inputName: sourceName })).inputSettings,
        }),
      ),
    );
  }
  return scenes;
}

test('a real OBS gets our scenes once, is cut by keys, items and automations, and may start last or again', async ({
  launch,
  folderWith,
}) => {
  const [home, port] = [folderWith(), await freePort()];
  const { operator, remote, board } = await launch({ outputs: ['board', 'scoreboard'] });
  const says = operator.locator('[data-connection-state]');
  const connect = async (password: string) => {
    await operator.getByRole('textbox', { name: 'Password' }).fill(password);
    await operator.getByRole('button', { name: 'Connect and build' }).click();
  };
  await remote.run('remote');
  await operator.getByRole('spinbutton', { name: 'Port' }).fill(String(port));
  await connect('wrong');
  await expect(says).toContainText('OBS is not answering');

  let { obs, stop, onAir } = await startObs(home, port);
  try {
    await expect(says).toContainText('OBS refuses that password');
    await obs.call('CreateScene', { sceneName: 'Mine' });
    await obs.call('CreateInput', {
      sceneName: 'Mine',
      inputName: 'Red light',
      inputKind: 'color_source_v3',
      sceneItemEnabled: false,
    });
    const hosts = await everythingIn(obs);

    await connect(PASSWORD);
    await expect(says).toContainText(/Connected to OBS \d.*(scenes are built|no browser source)/);
    const built = await everythingIn(obs);
    const { baseWidth, baseHeight } = await obs.call('GetVideoSettings');
    expect(Object.keys(built).toSorted()).toEqual([...Object.keys(hosts), ...OURS].toSorted());
    expect(built).toMatchObject(hosts);
    expect(built['Big Board: Board'][0]).toMatchObject({ boundsWidth: baseWidth, boundsHeight: baseHeight });
    await remote.run('obs.connect');
    expect(await everythingIn(obs)).toEqual(built);

    await remote.run('close');
    await expect(operator.getByRole('dialog')).toBeHidden();
    await press(operator, 'Tab');
    await expect.poll(onAir).toBe('Big Board: Scoreboard');
    await press(operator, 'Shift+Tab');
    await expect.poll(onAir).toBe('Big Board: Board');
    for (const scene of ['Big Board: Scoreboard', 'Big Board: Board']) {
      await remote.run('crowd.code');
      await expect.poll(onAir).toBe(scene);
    }
    // The capture is of the board's window, and no more.
    await expect
      .poll(async () => {
        const [{ sceneItemTransform }] = (
          await obs.call('GetSceneItemList', { sceneName: 'Big Board: Board' })
        ).sceneItems;
        return [sceneItemTransform.sourceWidth, sceneItemTransform.sourceHeight];
      })
      .toEqual(await board.evaluate(() => [innerWidth, innerHeight]));

    await remote.run('automation.save', {
      on: 'whammy',
      deed: { kind: 'source', scene: 'Mine', source: 'Red light', visible: true },
    });
    await remote.run('automation.save', { on: 'undo', deed: { kind: 'scene', scene: 'Gone' } });
    await remote.run('routine.play', { player: 1 });
    await expect.poll(async () => (await everythingIn(obs))['Mine'][0].sceneItemEnabled).toBe(true);
    await expect(remote.run('automation.test', { id: 2 })).rejects.toThrow('no scene called Gone');
    await remote.run('order.add', { item: { kind: 'slide', scene: 'Mine' } });
    await remote.run('order.next');
    await expect.poll(onAir).toBe('Mine');

    await stop();
    await remote.run('remote');
    await expect(says).toHaveAttribute('data-connection-state', 'down');
    ({ obs, stop, onAir } = await startObs(home, port));
    await expect(says).toContainText('Connected to OBS');
    expect(await operator.content()).not.toContain(PASSWORD);

    await remote.run('obs.change', { isOn: false });
    await obs.call('SetCurrentProgramScene', { sceneName: 'Big Board: Scoreboard' });
    await remote.run('obs.change', { isOn: true });
    await expect.poll(onAir).toBe('Big Board: Board');
  } finally {
    await stop();
  }
});
