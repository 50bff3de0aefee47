import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { deleteWhileInUse, failingDisk } from '../../scripts/crash-drill/disk';
import { crashDrill } from '../../scripts/crash-drill/drill';
import { boardText, ROOT } from '../support/files';
import { answerDialog, expect, openPage, press, test } from './support/fixtures';

const scoresOf = async ({ state }) => (await state()).players.map(({ score }) => score);
const onlyShow = (dataDir) =>
  path.join(
    dataDir,
    readdirSync(dataDir, { recursive: true }).find((name) => /^evenings.*shows.[^.].*jsonl$/.test(name)),
  );

test('through a kill of each kind, with full disks and vanished folders, nothing that was shown or reported saved is lost @slow', async ({
  folderWith,
}) => {
  test.setTimeout(300_000);
  expect((await crashDrill(folderWith(), 14)).changes).toBeGreaterThan(50);
});

test('a show resumes with its undo, even from the same command line, and a new show keeps the old', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({ 'mine.dat': boardText() });
  const options = { dataDir, args: ['--load', path.join(dataDir, 'mine.dat')] };
  const first = await launch(options);
  await first.remote.keys('[ F5 Z');
  const before = await first.state();
  await first.remote.keys('Enter');
  await first.app.kill();

  const second = await launch(options);
  const { operator, scoreboard } = second;
  expect(await second.state()).toEqual(before);
  await operator.getByRole('button', { name: 'Undo: Whammy marker for Player 1' }).click();
  await expect(scoreboard.getByRole('img', { name: '1 whammy' })).toBeHidden();
  await press(operator, 'Ctrl+Shift+Backspace');
  await expect(scoreboard.getByRole('img', { name: '1 whammy' })).toBeVisible();
  expect(await scoreboard.evaluate(() => document.getAnimations().length)).toBe(0);

  await operator.getByRole('button', { name: 'New show' }).click();
  await operator.getByRole('button', { name: 'Start the show' }).click();
  await expect(scoreboard.locator('[data-score]').first()).toHaveText('$0');
  await openPage(operator, 'Earlier shows');
  await operator.getByRole('button', { name: 'Reopen' }).click();
  await expect(scoreboard.locator('[data-score]').first()).toHaveText('$1,000');
  expect(await second.state()).toEqual(before);
  await second.app.close();

  expect(await scoresOf(await launch({ dataDir, args: ['--game', 'whammy'] }))).toEqual([0, 0, 0]);
});

test('the console says when a show was damaged, or saved by a later version', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const first = await launch({ outputs: [], dataDir });
  await first.remote.keys('[ [ ]');
  await first.app.close();
  const file = onlyShow(dataDir);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"to":1000', '"to":1001'));
  const second = await launch({ dataDir });
  await expect(second.operator.getByLabel('Warnings')).toContainText('The saved show was damaged');
  expect(await scoresOf(second)).toEqual([2000, 1000, 0]);
  await second.app.close();

  const later = readFileSync(file, 'utf8').replace(/"version":\d+/, '"version":99');
  writeFileSync(file, later);
  const third = await launch({ dataDir });
  await third.remote.keys('[');
  await expect(third.operator.getByLabel('Warnings')).toContainText('a later version');
  expect(readFileSync(file, 'utf8')).toBe(later);
});

test('on a full disk the show goes on under an alarm, can be saved elsewhere, and saving resumes by itself @slow', async ({
  launch,
  folderWith,
}) => {
  test.skip(process.platform !== 'linux', 'Needs tmpfs or prlimit');
  const dataDir = folderWith({ 'evenings/.keep': '' });
  const disk = failingDisk(path.join(dataDir, 'evenings'), '256k');
  try {
    const { app, remote, operator, scoreboard } = await launch({ dataDir });
    const { pid } = app.electron.process();
    disk.fill(pid);
    await remote.keys('[ '.repeat(40).trim());
    await expect(operator.locator('[data-alarm]')).toContainText('Not saved yet: the show');
    await expect(scoreboard.locator('[data-score]').first()).toHaveText('$40,000');
    await press(operator, 'Alt+E');
    await expect(operator.getByRole('dialog')).toContainText('NOT SAVED: the show');
    await press(operator, 'Escape');

    const stick = folderWith();
    await operator.getByRole('button', { name: 'Save to another folder…' }).click();
    await answerDialog('Choose a folder', stick);
    await expect(operator.locator('[data-alarm]')).toContainText(`kept in ${stick}`);
    expect(readFileSync(onlyShow(path.join(stick, 'Big Board')), 'utf8')).toContain('"to":40000');

    disk.free(pid);
    await expect(operator.locator('[data-alarm]')).toBeHidden();
    await app.kill();
    const again = await launch({ dataDir });
    expect(await scoresOf(again)).toEqual([40_000, 0, 0]);
    await expect(again.operator.getByLabel('Warnings')).toBeEmpty();
  } finally {
    disk.remove();
  }
});

test('the log marks a forced stop, and is exported as CSV', async ({ launch, folderWith }) => {
  const { operator } = await launch({ outputs: [] });
  await press(operator, '[ Enter Ctrl+W');
  await openPage(operator, 'Log');
  await expect(operator.getByRole('row')).toHaveText([
    /^\d\d:\d\d:\d\dStop on WHAMMY.* forced$/,
    /Add \$1,000 to Player 1/,
  ]);
  const file = path.join(folderWith(), 'log.csv');
  await operator.getByRole('button', { name: 'Export as CSV…' }).click();
  await answerDialog('Save a file', file);
  await expect(operator.getByRole('status')).toHaveText(/Saved/);
  expect(readFileSync(file, 'utf8')).toMatch(/Stop on WHAMMY,forced,Player 1,1000/);
});

test('WHAMMY.INI is tried again once it is mended, and a file changed later is pointed out', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({
    'WHAMMY.INI': 'Player1=Greg\nBoard=MINE.DAT\n',
    'MINE.DAT': boardText().replace('\n100', '\n1OO'),
  });
  const first = await launch({ outputs: [], dataDir });
  await expect(first.operator.getByRole('alert')).toContainText('MINE.DAT');
  await first.app.close();

  writeFileSync(path.join(dataDir, 'MINE.DAT'), boardText());
  const { operator, state } = await launch({ dataDir });
  expect((await state()).players[0]!.name).toBe('Greg');
  writeFileSync(path.join(dataDir, 'MINE.DAT'), boardText({ 1: '$1,777' }));
  await expect(operator.getByLabel('Warnings')).toContainText('MINE.DAT has changed');
  await press(operator, 'Ctrl+F');
  await operator.getByRole('button', { name: 'Load MINE.DAT' }).click();
  await operator.getByRole('dialog').getByRole('button', { name: /^Load/ }).click();
  await expect(operator.getByLabel('Warnings')).toBeEmpty();
  expect((await state()).squares[0]!.slides[0]!.value).toBe(1777);
});

test('an evening that version 1 stored goes on in each of its shows @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const samples = path.join(ROOT, 'tests/fixtures/version-1');
  cpSync(path.join(samples, 'evening'), dataDir, { recursive: true });
  const { operator, remote } = await launch({ dataDir });
  for (const [name, { opened }] of Object.entries(
    JSON.parse(readFileSync(path.join(samples, 'evening-states.json'), 'utf8')),
  )) {
    await remote.run('show.reopen', { name });
    await expect(operator.locator('[data-player] strong[data-score]')).toHaveText(
      opened.players.map(({ score }) => new RegExp(`^\\$?${score.toLocaleString('en-US')}$`)),
    );
    await press(operator, 'Ctrl+Backspace');
    await expect(operator.locator('[data-message]')).toContainText('Undone');
    await remote.keys('Ctrl+Shift+Backspace Enter');
  }
  await expect(operator.getByLabel('Warnings')).toBeEmpty();
});

test('a second launch finds the first after the folder is deleted, and a folder that takes no files is named', async ({
  launch,
  folderWith,
}) => {
  const launchAgain = (dataDir: string) =>
    spawnSync(process.execPath, [path.join(ROOT, 'cli/big-board.mjs'), '--headless', '--data-dir', dataDir], {
      encoding: 'utf8',
      timeout: 30_000,
    });
  const { app, remote } = await launch({ outputs: [] });
  await remote.keys('[');
  deleteWhileInUse(app.dataDir);
  expect(launchAgain(app.dataDir)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('already running'),
  });

  const file = path.join(folderWith({ plain: '' }), 'plain');
  expect(launchAgain(file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a file stands where its folder should be'),
  });
  const readOnly = folderWith();
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'ro', 'tmpfs', readOnly]).status === 0;
  if (!mounted) chmodSync(readOnly, 0o500);
  const refused = launchAgain(readOnly);
  if (mounted) spawnSync('umount', [readOnly]);
  expect(refused).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/can't save in .*(read-only|permission)/),
  });
});

test("the last release's folder is upgraded at launch, and its running order goes on", async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  cpSync(path.join(ROOT, 'tests/fixtures/version-2/heats'), dataDir, { recursive: true });
  const { operator, remote, scoreboard } = await launch({ dataDir, startPage: 'kept' });

  await openPage(operator, 'Standings');
  await expect(operator.locator('[data-standings] tbody tr').first()).toHaveText(/^1Blue3/);

  await remote.run('order.next');
  await expect(scoreboard.locator('[data-podium] h2')).toHaveText([/^Teal/, /^Plum/, /^Lime/]);
  expect(readdirSync(path.join(dataDir, 'before-upgrade'))).toContain('evening.json');
});
