import { readFileSync } from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { GAMES } from '../../shared/games';
import { storedSettings } from '../../scripts/clients';
import { answerDialog, expect, press, test } from './support/fixtures';

test("the evening's players go from game to game, and its standings are shown and exported", async ({
  launch,
  folderWith,
}) => {
  const { app, operator, board, scoreboard, monitor, remote } = await launch();
  await app.resize('console', 1366, 700);
  const openMenu = () => operator.getByRole('button', { name: 'Games', exact: true }).click();
  await openMenu();
  await operator.getByLabel('Its players').fill('Red\nBlue\nGreen');
  await expect(operator.getByRole('table', { name: 'Standings' })).toContainText('Green');

  for (const { id, title } of GAMES.toReversed()) {
    await operator.getByRole('dialog').getByRole('button', { name: title }).click();
    await expect(operator.getByLabel('Name of player 1')).toHaveValue('Red');
    await operator.getByRole('button', { name: 'Start the show' }).click();
    await expect(operator.getByRole('dialog')).toBeHidden();
    expect(await remote.state()).toMatchObject({ game: id });
    await expect(scoreboard.locator('[data-podium="1"]')).toContainText('Red');
    for (const page of [board, monitor]) await expect(page.locator('[data-screen]').first()).toBeAttached();
    const { violations } = await new AxeBuilder({ page: operator }).setLegacyMode().analyze();
    expect(
      violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ nodes }) => nodes[0]?.html),
      id,
    ).toEqual([]);
    await openMenu();
  }

  await remote.keys('[ ] ]');
  await remote.run('winner.declare', { player: 2 });
  await operator.getByRole('button', { name: 'Standings on the scoreboard' }).click();
  await expect(scoreboard.getByRole('listitem')).toHaveText([
    '1 Blue 3 points',
    '2 Red 2 points',
    '3 Green 1 point',
  ]);
  const file = path.join(folderWith(), 'night.csv');
  await operator.getByRole('button', { name: 'Export…' }).click();
  await answerDialog('Save a file', file);
  await expect(operator.getByRole('status')).toContainText('Saved');
  expect(readFileSync(file, 'utf8')).toContain('1,Blue,3,1,1,2000');
  await press(operator, 'Ctrl+Backspace');
  await expect(scoreboard.getByRole('listitem').first()).toHaveText('1 Red 0 points');
});

test('names, phones and the holding screen carry over to the next game', async ({ launch }) => {
  const { app, remote, board } = await launch();
  await remote.run('players.name', { name1: 'Ann', name2: 'Bo', name3: 'Cy' });
  const [ann, bo, cy] = storedSettings(app.dataDir).seatTokens;
  await remote.run('holding');
  await remote.run('show.new', { game: 'tik-tak-kno', confirm: true });
  expect(await remote.state()).toMatchObject({ players: [{ name: 'Ann' }, { name: 'Bo' }] });
  await expect(board.getByText('STAY TUNED')).toBeVisible();
  await remote.run('show.new', { setup: { names: ['Cy', 'Bo'] } });
  expect(storedSettings(app.dataDir).seatTokens.slice(0, 3)).toEqual([cy, bo, ann]);
});
