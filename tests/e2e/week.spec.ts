import { readFileSync } from 'node:fs';
import path from 'node:path';
import { answerDialog, expect, openPage, test } from './support/fixtures';

test("a gala is untouched by a pub night with its ending, and next week's is two clicks away @slow", async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const { operator, board, remote } = await launch({ outputs: ['board'], dataDir });
  const click = (name: string | RegExp) => operator.getByRole('button', { name, exact: true }).click();
  const evenings = () => operator.getByTitle('Your evenings').click();
  const make = async (title: string) => {
    await evenings();
    await operator.getByLabel('Title of a new evening').fill(title);
    await click('Make it');
    await expect(operator.getByTitle('Your evenings')).toHaveText(title);
  };

  await make('Gala');
  await openPage(operator, 'Look');
  await operator.getByLabel('Holding screen text').fill('PLEASE GIVE');
  await openPage(operator, 'People');
  await operator.getByLabel('Names to add').fill('Lady A\nLord B');
  await openPage(operator, 'Running order');
  await click(/^A party An hour/);
  await openPage(operator, 'People');
  await click('Add 2 names');

  await make('Lion');
  await remote.run('show.new', { mode: 'manual', setup: { names: ['Owls', 'Foxes'] } });
  await remote.run('score.set', { player: 2, amount: 900 });
  await remote.run('winner.declare', { player: 2 });
  await openPage(operator, 'Running order');
  await click('Draw');
  await operator.getByLabel('A prize').fill('Hamper');
  await operator.getByLabel('A prize').press('Enter');
  await click('Prize-giving');
  await click('Start it now');
  const go = (label: RegExp) => operator.locator('[data-go]', { hasText: label }).click();
  await go(/Draw for Hamper/);
  await expect(board.locator('[data-won]')).toHaveText(/Owls|Foxes/);
  await go(/Next: Prize-giving/);
  await go(/Reveal first place/);
  await expect(board.locator('[data-place="1"]')).toContainText('Foxes');
  await go(/Show the prizes/);
  await expect(board.locator('[data-screen="prizes"]')).toContainText('Hamper');

  const card = path.join(dataDir, 'card.png');

  await openPage(operator, 'Standings');
  await click('Results card…');
  await answerDialog('Save a file', card);
  await expect(operator.locator('[data-message]')).toContainText('Saved');
  const picture = readFileSync(card);
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([
    'PNG',
    1080,
    1350,
  ]);

  await evenings();
  await operator.getByRole('listitem', { name: 'Lion' }).getByRole('button', { name: 'Next week' }).click();
  await expect(operator.getByRole('region', { name: 'Done, now and next' })).toContainText('Next Draw');
  await expect(board.locator('[data-screen="logo"]')).toContainText('STAY TUNED');

  await evenings();
  await operator.getByRole('listitem', { name: 'Gala' }).getByRole('button', { name: 'Open' }).click();
  await expect(operator.getByTitle('Your evenings')).toHaveText('Gala');
  await expect(board.locator('[data-screen="logo"]')).toContainText('PLEASE GIVE');
  await openPage(operator, 'Standings');
  await expect(operator.locator('[data-standings] tbody th')).toHaveText(['Lady A', 'Lord B']);
  await expect(operator.getByRole('region', { name: 'Done, now and next' }).locator('li')).toHaveCount(8);
});

test('a double click on Yes starts next week, and does not take its first step too', async ({ launch }) => {
  const { operator, remote } = await launch({
    outputs: [],
    args: ['--game', 'press-your-luck', '--mode', 'referee'],
  });
  await remote.run('players.name', { name1: 'Ann' });
  await openPage(operator, 'Standings');
  await operator.getByRole('button', { name: 'New evening…' }).click();
  await operator.getByRole('button', { name: /^Yes/ }).dblclick();
  await expect(operator.getByRole('button', { name: /^Nothing to undo/ })).toBeVisible();
  await remote.run('shows');
  const rows = operator.getByRole('dialog').getByRole('row');
  await expect(rows).toHaveText([/No\. 1Press Your LuckAnn, /]);
});
