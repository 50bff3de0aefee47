import { whammy } from '@shared/games/whammy/game';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { boardText } from '../support/files';
import { answerDialog, expect, openPage, press, test } from './support/fixtures';

const isGames = (id: string) => whammy.commands.some((command) => command.id === id);
/** These have a button whenever the referee or a question offers them. */
const BY_THE_REFEREE = /^(referee\.(?!mode)|question\.|seat\.|clip\.|game\.end)/;

test('a first run opens four titled windows, and Program follows the camera keys', async ({ launch }) => {
  const { app, operator } = await launch({ args: ['--seed', '5', '--mute'] });
  const titles = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .map((window) => window.getTitle())
        .toSorted(),
    );
  expect(await titles()).toEqual([
    'Big Board - Board',
    'Big Board - Console',
    'Big Board - Monitor',
    'Big Board - Scoreboard',
  ]);
  await expect(operator.getByText('Seeded: 5')).toBeVisible();
  await expect(operator.getByRole('button', { name: 'Muted' })).toBeVisible();

  await openPage(operator, 'Screens');
  await operator.getByRole('button', { name: 'Closed' }).click();
  await operator.getByRole('button', { name: 'Exit' }).click();
  await expect(operator.getByRole('dialog')).toBeHidden();
  const program = await app.page('program');
  expect(await titles()).toContain('Big Board - Program');
  await expect(program.locator('[data-screen]')).toHaveAttribute('data-screen', 'board');
  await press(operator, 'Tab');
  await expect(program.locator('[data-screen]')).toHaveAttribute('data-screen', 'scoreboard');

  const closed = app.electron.waitForEvent('close');
  await press(operator, 'Alt+E');
  await expect(operator.getByRole('dialog')).toContainText('Quit Big Board?');
  await operator.keyboard.down('Enter').catch(() => {});
  await closed;
});

test('every command of the game has a button that shows its key, and all fit 1366×768', async ({
  launch,
}) => {
  const { app, operator, remote } = await launch({ outputs: [] });
  await app.resize('console', 1366, 700);
  await operator.getByLabel('Show every button').click();
  await expect(operator.locator('[data-action="routine.play"]')).toBeVisible();
  const listed = await (await remote.get('/api/commands')).json();
  // Stop is in the foot, and each of WHAMMY!'s rounds has a button of its own.
  const expected = listed
    .filter(({ id }) => isGames(id) && id !== 'spin.stop' && id !== 'round.next' && !BY_THE_REFEREE.test(id))
    .flatMap(({ id, actions }) => actions.map(({ keys }) => `${id} ${keys.length > 0}`));
  const buttons = await operator.locator('[data-action]').evaluateAll((all) =>
    all.map((button) => ({
      name: `${button.getAttribute('data-action')?.split(':')[0]} ${button.querySelector('kbd') !== null}`,
      fits:
        button.scrollWidth <= button.clientWidth &&
        button.scrollHeight <= button.clientHeight + 1 &&
        button.getBoundingClientRect().bottom <= innerHeight,
    })),
  );
  expect(buttons.flatMap(({ name }) => (isGames(name.split(' ')[0]) ? name : [])).toSorted()).toEqual(
    expected.toSorted(),
  );
  expect(buttons.filter(({ fits }) => !fits)).toEqual([]);
});

test('the key sheet, command search and a pasted name', async ({ launch }) => {
  const { operator, scoreboard } = await launch({ outputs: ['scoreboard'] });
  await press(operator, 'Ctrl+H');
  await expect(operator.getByRole('dialog')).toContainText('Put the last loss in the Big Bank');
  await press(operator, '[ Escape Ctrl+K');
  await operator.keyboard.type('double the score: player 1\n');
  await expect(scoreboard.locator('[data-score]').first()).toHaveText('$2,000');

  await press(operator, 'F6');
  await operator.getByLabel('Name of player 1').fill('<b>Zoë</b> 山');
  await press(operator, 'Home Delete End ! Enter Enter Enter');
  await expect(scoreboard.getByRole('heading').first()).toHaveText('b>Zoë</b> 山!');
});

test('the slide editor changes the lit slide, and its keys are text', async ({ launch }) => {
  const { operator, board, state } = await launch({ outputs: ['board'] });
  await press(operator, 'Ctrl+N');
  await expect(operator.getByLabel('Caption')).toBeFocused();
  await operator.keyboard.type('$2,450+spin');
  await press(operator, 'Tab');
  await expect(operator.getByRole('textbox', { name: 'Value' })).toBeFocused();
  await operator.getByLabel('Colour').selectOption('Other…');
  await operator.getByLabel('Pick a shade').fill('#123456');
  await operator.getByRole('button', { name: 'Apply to square 3' }).click();

  await expect(board.locator('[data-square="3"]')).toHaveText('$2,450 + SPIN');
  await expect(operator.getByRole('dialog')).toBeHidden();
  const { squares, players } = await state();
  expect(squares[2]?.slides[0]).toEqual({
    caption: '$2,450+spin',
    kind: 'cash',
    value: 2450,
    color: '#123456',
  });
  expect(players[0]?.earned).toBe(0);
});

test('the file chooser loads a good file, and a bad one changes nothing', async ({ launch, folderWith }) => {
  const dataDir = folderWith({
    'boards/short.dat': boardText().replace('$100\n100\n', ''),
    'whammy.ini': 'BigBank=77\nBoard=WHAMMY2-2.DAT',
  });
  const { operator, board, state } = await launch({ outputs: ['board'], dataDir });
  const before = await state();
  expect([before.bigBank.value, before.squares[2]?.slides[0]?.value]).toEqual([77, 1400]);

  await press(operator, 'Ctrl+F');
  await operator.getByRole('button', { name: 'Load short.dat' }).click();
  await expect(operator.getByRole('list', { name: 'Problems in the file' })).toHaveText(
    /short\.dat, line 106: 53 slides were found/,
  );
  await expect(operator.getByRole('button', { name: 'Load it' })).toBeDisabled();
  await operator.getByRole('button', { name: 'Cancel' }).click();
  expect(await state()).toEqual(before);

  await operator.getByRole('button', { name: 'Load WHAMMY2-3.DAT' }).click();
  await expect(operator.locator('[data-verdict]')).toContainText('108 items');
  expect(await state()).toEqual(before);
  await press(operator, 'Enter');
  await expect(board.locator('[data-square="3"]')).toHaveText('$1,500');
  await operator.getByRole('button', { name: 'Browse for a file…' }).click();
  await answerDialog('Load a file', path.join(folderWith({ 'far.dat': boardText({ 3: '$42' }) }), 'far.dat'));
  await operator.getByRole('button', { name: 'Load it' }).click();
  await expect(board.locator('[data-square="3"]')).toHaveText('$42');
});

test('the tournament board takes scores by drag, key and typing, and saves and loads them', async ({
  launch,
  folderWith,
}) => {
  const { remote, operator, scoreboard, state } = await launch({ outputs: ['scoreboard'] });
  const slot = (number) => operator.locator(`[data-slot="${number}"]`);
  await press(operator, '[ ] 5 Ctrl+T');
  await expect(slot(1)).toBeFocused();
  await press(operator, 'ArrowDown 1');
  await expect(slot(3)).toBeFocused();
  await operator.locator('[data-drag-player="2"]').dragTo(slot(4));
  await slot(5).dblclick();
  await operator.keyboard.type('Ann,lots\n');
  await expect(operator.getByRole('alert')).toHaveText(/is not a score/);
  await operator.getByRole('textbox').fill('Ann,$5,200');
  await press(operator, 'Enter');
  await expect(slot(5)).toBeFocused();
  await press(operator, 'ArrowDown Enter');
  await operator.keyboard.type('Bo,7');

  const file = path.join(folderWith(), 'night.dat');
  await operator.getByRole('button', { name: 'Save…' }).click();
  await answerDialog('Save a file', file);
  await expect(operator.getByRole('status')).toHaveText(/Saved/);
  expect(readFileSync(file, 'utf8')).toBe(
    'Player,Score\r\n\r\n"Player 1",1000\r\n\r\n"Player 2",2000\r\nAnn,5200\r\nBo,7\r\n',
  );

  await slot(5).press('Delete');
  await expect(slot(5)).toHaveText('5');
  await operator.getByRole('button', { name: 'Load…' }).click();
  await answerDialog('Load a file', file);
  await operator.getByRole('button', { name: 'Load it' }).click();
  await expect(slot(5)).toHaveText('5 Ann $5,200');
  await operator.getByRole('button', { name: 'Standings on the scoreboard' }).click();
  await expect(scoreboard.getByRole('listitem')).toHaveText([
    '1 Ann $5,200',
    '2 Player 2 $2,000',
    '3 Player 1 $1,000',
    '4 Bo $7',
  ]);

  await expect(operator.locator('[data-go]')).toBeDisabled();
  await remote.keys('Enter');
  await expect(operator.locator('[data-lit]')).toHaveText('Spinning…');
  await press(operator, 'Space');
  await expect.poll(state).toMatchObject({ spinning: false });
  await operator.getByRole('button', { name: 'Exit' }).click();
  await expect(operator.getByRole('dialog')).toBeHidden();
});

test('Help opens the manual at the page for what is on screen, and Back returns there', async ({
  launch,
}) => {
  const { operator, remote } = await launch({ outputs: [] });
  const article = operator.getByRole('article');
  await operator.getByRole('button', { name: 'Help' }).click();
  await expect(article.getByRole('heading', { level: 1 })).toHaveText('WHAMMY! by hand');
  await openPage(operator, 'Screens');
  await operator.getByRole('button', { name: 'Help' }).click();
  await expect(article.getByRole('heading', { level: 1 })).toHaveText('Screens and the crew');
  await expect(article.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await operator.getByRole('button', { name: 'Contents' }).click();
  await article.getByRole('link', { name: 'A quiz night' }).click();
  await article.getByRole('link', { name: 'Draw', exact: true }).click();
  await expect(article.getByRole('heading', { name: 'A draw' })).toBeInViewport();
  await press(operator, 'PageDown');
  expect((await remote.state()).spinning).toBe(false);
  for (let page = 0; page < 4; page++)
    await operator.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(operator.getByRole('dialog', { name: 'Screens' })).toBeVisible();
});
