import { LINK_GLOBAL } from '../../shared/protocol/link';
import { activate, activeWindow, expect, press, test, xdotool } from './support/fixtures';

// Playwright's keyboard skips menu accelerators, so these keys go through the X server.
test.skip(process.platform !== 'linux', 'Needs an X server');

const windowsOf = (app) =>
  app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .map((window) =>
        [window.getTitle(), window.isFullScreen(), window.isMinimized(), window.isMenuBarVisible()].join(),
      )
      .toSorted(),
  );

for (const title of ['Big Board - Console', 'Big Board - Board']) {
  test(`keys that a browser or a menu would take do only what the tables say, in ${title}`, async ({
    launch,
  }) => {
    const { app, operator, board, state } = await launch();
    const before = await windowsOf(app);
    for (const page of [operator, board])
      await page.evaluate(() => Reflect.set(window, 'neverReloaded', true));
    activate(title);

    const steps = [
      ['ctrl+w', { players: [{}, { listShown: true }, {}] }],
      ['ctrl+q', { players: [{ listShown: true }, {}, {}] }],
      ['ctrl+r bracketleft F1 m', { pointer: 3, bigBank: { value: 4000 } }],
      ['ctrl+m', { bigBank: { value: 3000 } }],
      ['F10', { players: [{ light: true }, { light: false }, {}] }],
      ['F11', { players: [{}, { light: true }, {}] }],
      ['F12', { players: [{}, {}, { light: true }] }],
      ['Tab', { camera: 'scoreboard' }],
      ['shift+Tab', { camera: 'board' }],
      ['alt+1 alt+5 alt+9', { players: [{ frozen: true }, { keyTop: true }, { keyBottom: true }] }],
      ['alt+n alt+m', { bigBank: { keyTop: true, keyBottom: true } }],
      ['alt+b 7 5 Return', { bigBank: { value: 75 } }],
      ['bracketright', { players: [{}, { score: 1000 }, {}] }],
      ['alt+F2', { players: [{}, { score: 0 }, {}] }],
      ['alt+e Escape w alt+a', { round: 3 }],
      ['Return', { spinning: true }],
      ['ctrl+w', { spinning: false, currentValue: 0, players: [{}, { listShown: true }, {}] }],
      [
        'q a F5',
        {
          squares: expect.arrayContaining([
            {
              showing: 0,
              slides: [
                expect.objectContaining({ kind: 'whammy' }),
                expect.objectContaining({ value: 1250 }),
                expect.anything(),
              ],
            },
          ]),
        },
      ],
    ] as const;
    for (const [keys, expected] of steps) {
      xdotool('key', ...keys.split(' '));
      await expect.poll(state, keys).toMatchObject(expected);
    }

    expect(await windowsOf(app)).toEqual(before);
    for (const page of [operator, board])
      expect(await page.evaluate(() => Reflect.get(window, 'neverReloaded'))).toBe(true);
    expect(await operator.evaluate(() => document.activeElement?.tagName)).toBe('BODY');
  });
}

test('Space after clicking a button stops the board and does not press the button again', async ({
  launch,
}) => {
  const { operator, state } = await launch({ outputs: [] });
  activate('Big Board - Console');
  const button = operator.locator('[data-action="score.add:1"]');
  await button.click();
  await button.focus();
  xdotool('key', 'Return');
  await expect.poll(state).toMatchObject({ spinning: true });
  xdotool('key', 'space', 'F10');
  await expect
    .poll(state)
    .toMatchObject({ spinning: false, players: [{ score: 1000, light: true }, {}, {}] });
});

test('a prompt typed faster than it can open loses nothing, and a held key acts once', async ({ launch }) => {
  const { operator, state } = await launch({ outputs: [] });
  activate('Big Board - Console');
  xdotool('type', '--delay', '0', '+2\r1234\r[+3\r56\r');
  await expect.poll(state).toMatchObject({ players: [{ score: 1000 }, { score: 1234 }, { score: 56 }] });

  for (let repeat = 0; repeat < 4; repeat++) await operator.keyboard.down(',');
  await operator.keyboard.press('F10');
  await expect.poll(state).toMatchObject({ players: [{ earned: 1, light: true }, {}, {}] });
});

test('a page opened from an audience window gets the typing that follows', async ({ launch }) => {
  const { operator, state } = await launch();
  const console = activate('Big Board - Console');
  activate('Big Board - Board');
  xdotool('key', 'a', 'ctrl+n');
  await expect(operator.getByLabel('Caption')).toBeFocused();
  await expect.poll(activeWindow).toBe(console);
  xdotool('type', 'BOAT\r');
  await expect.poll(async () => (await state()).squares[2]!.slides[0]!.caption).toBe('BOAT');
  expect((await state()).spinning).toBe(false);
});

test('a key that follows the closing of a page at once is for the game', async ({ launch }) => {
  const { operator } = await launch({ startPage: 'kept', outputs: [] });
  // In one task, so that main can't have answered the first.
  const pressTogether = (first) =>
    operator.evaluate(
      (keys) =>
        keys.forEach((key) =>
          document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true })),
        ),
      [first, { key: ']', code: 'BracketRight' }],
    );
  const score = operator.locator('[data-player="2"] [data-score]');
  await expect(operator.getByRole('dialog', { name: 'Start' })).toBeVisible();
  await pressTogether({ key: 'Escape', code: 'Escape' });
  await expect(score).toHaveText('$1,000');

  await press(operator, 'Ctrl+G');
  await expect(operator.getByRole('dialog', { name: 'New show' })).toBeVisible();
  await pressTogether({ key: 'g', code: 'KeyG', ctrlKey: true });
  await expect(score).toHaveText('$2,000');
});

test('a box on a page that leaves the keys live takes typing, and a double click works a switch once', async ({
  launch,
}) => {
  const { operator, remote, state } = await launch({ outputs: [] });
  const before = (await state()).players;
  await remote.run('buzzers');
  await operator.getByText('Players far away').click();
  await operator.getByLabel('Public address').click();
  await operator.keyboard.type('https://localhost:7474\n');
  await expect(operator.getByLabel('Public address')).toHaveValue('https://localhost:7474');
  expect(await state()).toMatchObject({ spinning: false, players: before });

  await operator.getByRole('button', { name: /^Holding/ }).dblclick();
  await operator.getByRole('button', { name: /^Mute/ }).click();
  await expect
    .poll(async () => (await state()).presentation)
    .toMatchObject({ onAir: { kind: 'holding' }, volumes: { music: 0 } });
});

test('the answer to a key never overtakes the view that says whose the next key is', async ({ launch }) => {
  const { operator } = await launch({ outputs: [] });
  const early = await operator.evaluate(async (name) => {
    const link = globalThis[name];
    let turns = 0;
    link.listen(({ changes = [] }) => changes.some(({ path }) => path === '/host/panel') && turns++);
    const wereEarly = await Promise.all(
      Array.from({ length: 20 }, (_, sent) =>
        link.send({ type: 'key', chord: 'Ctrl+H' }).then(() => turns <= sent),
      ),
    );
    return wereEarly.filter(Boolean).length;
  }, LINK_GLOBAL);
  expect(early).toBe(0);
});

test('a key that follows the opening of a page at once is for the page', async ({ launch }) => {
  const { operator } = await launch({ outputs: [] });
  const wentToGame = await operator.evaluate(
    (name) =>
      new Promise((resolve) => {
        const isForwarded = (key) =>
          !document.body.dispatchEvent(
            new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
          );
        // With the view that opens it, and so before the first key is answered.
        globalThis[name].listen(({ changes = [] }) => {
          if (changes.some(({ path }) => path === '/host/panel'))
            resolve(isForwarded({ key: ']', code: 'BracketRight' }));
        });
        isForwarded({ key: 'g', code: 'KeyG', ctrlKey: true });
      }),
    LINK_GLOBAL,
  );
  expect(wentToGame).toBe(false);
});
