import { APP_COMMANDS } from '@shared/desk/commands';
import { GAMES } from '@shared/games';
import { actionsOf } from '@shared/input/actions';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { packIn, toolIn } from '../../electron/flags';
import { moveFile } from '../../electron/storage/write-whole';
import { inPoints } from '../../electron/windows/layout';
import {
  asksBeforeQuitting,
  featuresToDisable,
  isHeldOpen,
  isRoot,
  menuOn,
  standsAboveMenuBar,
} from '../../electron/systems';
import { appOn } from '../support/app';

const onEach = (choice) => (['win32', 'darwin', 'linux'] as const).map(choice);

test('only a Mac has a menu, with no Hide, and asks before Quit', () => {
  expect(onEach((system) => /"hide|appMenu/.test(JSON.stringify(menuOn(system))))).toEqual([
    false,
    false,
    false,
  ]);
  expect(onEach((system) => menuOn(system) !== null)).toEqual([false, true, false]);
  expect(onEach(asksBeforeQuitting)).toEqual([false, true, false]);
});

test("a Mac's output stands above the menu bar, unless it would bury the console", () => {
  expect(onEach((system) => standsAboveMenuBar(system, 'borderless', false))).toEqual([false, true, false]);
  expect([
    standsAboveMenuBar('darwin', 'full-screen', true),
    standsAboveMenuBar('darwin', 'window', false),
  ]).toEqual([false, false]);
});

test("a drive's root is known, and so is a file that is held open", () => {
  expect(['E:\\', 'e:/', '\\\\office\\share', 'E:\\Shows'].map((folder) => isRoot('win32', folder))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect([isRoot('darwin', '/'), isRoot('linux', '/media')]).toEqual([true, false]);
  expect(onEach((system) => isHeldOpen(system, { code: 'EPERM', syscall: 'rename' }))).toEqual([
    true,
    false,
    false,
  ]);
  expect(isHeldOpen('win32', { code: 'EPERM', syscall: 'open' })).toBe(false);
});

test.each(GAMES)('every action of $title has a key that a Mac and a browser let through', ({ commands }) => {
  const actions = [...actionsOf(commands), ...actionsOf(APP_COMMANDS)];
  const isAwkward = (key: string) => /F\d+$|^Ctrl\+(Shift\+)?[WTN]$/.test(key);
  expect(actions.filter(({ keys }) => keys.length > 0 && keys.every(isAwkward)).map(({ id }) => id)).toEqual(
    [],
  );
  const picks = actions.filter(
    ({ keys, args }) => /^\d$/.test(keys[0] ?? '') && Object.keys(args).length > 0 && !('player' in args),
  );
  expect(picks.filter(({ keys }) => !keys.includes(`Numpad${keys[0]}`))).toEqual([]);
});

test("the keypad answers in Question Time, and a function key's twin works", () => {
  const app = appOn();
  app.run('show.new', { game: 'question-time' });
  app.keys('Enter Numpad2 Ctrl+Alt+6');
  expect([app.loop.broadcast.audienceView.verdict.picked, app.loop.dispatcher.keyboardOwner]).toEqual([
    2,
    'line',
  ]);
});

test('the packaged program tells a tool and a double-clicked pack from its flags', () => {
  expect(toolIn(['--no-sandbox', 'check', 'a.csv', '--json', '--headless'])).toEqual([
    'check',
    'a.csv',
    '--json',
  ]);
  expect(toolIn(['--game', 'check'])).toBeUndefined();
  expect(packIn(['app', '--no-sandbox', 'Quiz.BIGBOARD'], '/shows')).toBe(
    path.resolve('/shows/Quiz.BIGBOARD'),
  );
  expect(packIn(['app', '--load', 'Quiz.bigboard'], '/shows')).toBeUndefined();
});

test('diagnostics hold no token, password or name', async () => {
  const app = appOn();
  app.run('players.name', { name1: 'Zebedee' });
  app.settings.update({ obs: { ...app.settings.value.obs, password: 'obs-secret' } });
  app.run('automation.save', { on: 'whammy', deed: { kind: 'http', url: 'http://127.0.0.1:9/lamp-secret' } });
  await app.ask('diagnostics.save');
  const text = readFileSync(path.join(app.data, 'Diagnostics.json'), 'utf8');
  expect(JSON.parse(text)).toMatchObject({ game: 'whammy', system: { platform: process.platform } });
  for (const secret of [app.server.token, ...app.loop.broadcast.hostView.phones.codes, '-secret', 'Zebedee'])
    expect(text).not.toContain(secret);
});

test('Windows reads gamepads without the focus', () => {
  expect(
    onEach((system) => featuresToDisable(system).includes('EnableWindowsGamingInputDataFetcher')),
  ).toEqual([true, false, false]);
});

test('on Windows a rename waits for a virus scanner, but not for ever', () => {
  const succeeds = (failures: number) => (system) => {
    let tries = 0;
    const rename = () => {
      if (++tries <= failures) throw Object.assign(new Error('held'), { code: 'EPERM', syscall: 'rename' });
    };
    try {
      moveFile('a', 'b', system, rename);
      return true;
    } catch {
      return false;
    }
  };
  expect([onEach(succeeds(3)), onEach(succeeds(Infinity))]).toEqual([
    [true, false, false],
    [false, false, false],
  ]);
});

test("a borderless output's size is in the display's own pixels", () => {
  expect([1, 1.5, 2].map((scale) => inPoints({ width: 1920, height: 1080 }, scale))).toEqual([
    { width: 1920, height: 1080 },
    { width: 1280, height: 720 },
    { width: 960, height: 540 },
  ]);
});
