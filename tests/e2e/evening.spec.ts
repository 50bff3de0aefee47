import AxeBuilder from '@axe-core/playwright';
import { GAMES } from '@shared/games';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { hostViewOf, launchBrowser, PHONE } from '../../scripts/clients';
import { mostSeatsIn } from '../../shared/engine/new-game';
import { answerDialog, expect, openPage, press, test } from './support/fixtures';

test("the evening's players go from game to game, and its standings are shown and exported @slow", async ({
  launch,
  folderWith,
}) => {
  const { app, operator, board, scoreboard, monitor, remote } = await launch();
  await app.resize('console', 1366, 700);
  const openMenu = () => openPage(operator, 'New show');
  const openPeople = () => openPage(operator, 'People');
  await openPeople();
  await operator.getByLabel('Names to add').fill(`Red\n${'x'.repeat(41)}\nBlue\nGreen`);
  await operator.getByRole('button', { name: 'Add 4 names' }).dblclick();
  await expect(operator.locator('[data-person]')).toHaveCount(3);
  await expect(operator.getByLabel('Names to add')).toHaveValue('x'.repeat(41));
  await openMenu();

  for (const { id, title } of GAMES.filter(({ modes }) => mostSeatsIn(modes) > 0).toReversed()) {
    await operator.getByRole('dialog').getByRole('button', { name: title }).click();
    await expect(operator.getByRole('dialog').getByRole('button', { name: title })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    expect((await remote.state()).game).not.toBe(id);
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
  await openPage(operator, 'Standings');
  await operator.getByRole('button', { name: 'Standings on the scoreboard' }).click();
  await expect(scoreboard.getByRole('listitem')).toHaveText([
    '1 Blue 3 points',
    '2 Red 2 points',
    '3 Green 0 points',
  ]);
  const file = path.join(folderWith(), 'night.csv');
  await operator.getByRole('button', { name: 'Export…' }).click();
  await answerDialog('Save a file', file);
  await expect(operator.getByRole('status')).toContainText('Saved');
  expect(readFileSync(file, 'utf8')).toContain('1,Blue,3,1,1,2000');
  await openPeople();
  await operator.getByLabel('Points by hand for Green').fill('5');
  await press(operator, 'Enter');
  await expect(scoreboard.getByRole('listitem').first()).toHaveText('1 Green 5 points');
  await expect(operator.getByLabel('Points by hand for Green')).toHaveValue('5');
  await operator.getByLabel('Points by hand for Green').fill('');
  await operator.getByRole('heading', { name: 'Add to the list' }).click();
  await press(operator, 'Ctrl+Backspace');
  await expect(scoreboard.getByRole('listitem').first()).toHaveText('1 Red 0 points');
});

test('names, phones and the holding screen carry over to the next game', async ({ launch }) => {
  const { remote, board } = await launch();
  const codes = async () => (await hostViewOf(remote)).phones.codes;
  await remote.run('players.name', { name1: 'Ann', name2: 'Bo', name3: 'Cy' });
  const [ann, bo, cy] = await codes();
  await remote.run('holding');
  await remote.run('show.new', { game: 'tik-tak-kno' });
  expect(await codes()).toEqual([ann, bo]);
  await expect(board.getByText('STAY TUNED')).toBeVisible();
  await remote.run('show.new', { setup: { names: ['Cy', 'Bo'] } });
  expect(await codes()).toEqual([cy, bo]);
});

test('phones follow their people through two heats and a final @slow', async ({ launch }) => {
  const { operator, remote, scoreboard } = await launch({
    outputs: ['scoreboard'],
    args: ['--mode', 'referee'],
  });
  const browser = await launchBrowser();
  const click = (name: string) => operator.getByRole('button', { name, exact: true }).click();
  await remote.run('people.add', { names: ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay'] });
  await openPage(operator, 'People');
  const phoneOf = async (name: string) => {
    await click(`Show the code of ${name}`);
    const link = operator.locator(`section:has(> h3:text("${name}'s phone")) [data-link]`);
    const phone = await browser.newPage(PHONE);
    await phone.goto((await link.getAttribute('data-link'))!);
    await expect(operator.getByLabel(`Show the code of ${name}`)).toHaveText('Joined');
    return phone;
  };
  const [ann, dee] = [await phoneOf('Ann'), await phoneOf('Dee')];
  const playHeat = async () => {
    await remote.run('show.new');
    await click('Seat the next 3');
    await click('Start the show');
    await expect(operator.getByRole('dialog')).toBeHidden();
  };

  await playHeat();
  await expect(dee.getByRole('status')).toHaveText('Ann: SPIN OR FREEZE?');
  await expect(ann.getByRole('button', { name: 'Freeze' })).toBeVisible();
  await remote.run('winner.declare', { player: 1 });

  await playHeat();
  await expect(ann.getByRole('status')).toHaveText('Dee: SPIN OR FREEZE?');
  await dee.getByRole('button', { name: 'Freeze' }).tap();
  await expect.poll(() => remote.state()).toMatchObject({ players: [{ name: 'Dee', frozen: true }, {}, {}] });

  await remote.run('show.new', {
    setup: { names: ['Robo', 'Dee', 'Ann'], options: { computers: [true, false, false] } },
  });
  await expect(ann.locator('main')).toHaveAttribute('data-seat', '3');
  await expect(dee.locator('main')).toHaveAttribute('data-seat', '2');
  await expect(scoreboard.locator('[data-podium]:has([data-computer]) h2')).toHaveText(/^Robo/);

  await remote.run('show.new');
  await operator.getByLabel('Name of player 1').fill('Bob');
  await expect(operator.getByLabel('Computer', { exact: true }).first()).not.toBeChecked();
  await browser.close();
});

test("the top bar leads to the evenings, where next week's is one more click", async ({ launch }) => {
  const { operator, remote } = await launch({ outputs: [] });
  const cards = operator.getByRole('dialog').getByRole('listitem');
  await operator.getByTitle('Your evenings').click();
  await operator.getByLabel('Title of a new evening').fill('The Lion');
  await press(operator, 'Enter');
  await expect(operator.getByTitle('Your evenings')).toHaveText('The Lion');
  await remote.run('people.add', { names: ['Ann', 'Bob'] });
  await operator.getByTitle('Your evenings').click();
  await cards.first().getByRole('button', { name: 'Next week' }).dblclick();
  await operator.getByTitle('Your evenings').click();
  await expect(operator.getByRole('heading', { name: 'The Lion · 2 evenings' })).toBeVisible();
  await expect(cards).toHaveCount(3);
  const { violations } = await new AxeBuilder({ page: operator }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await cards.last().getByRole('button', { name: 'Delete' }).click();
  await operator.getByText('Deleted: 1 evening').click();
  await operator.getByRole('button', { name: 'Bring back BIG BOARD' }).click();
  await expect(cards).toHaveCount(3);

  await openPage(operator, 'People');
  await expect(operator.locator('[data-person]')).toHaveCount(2);
  await operator.getByRole('button', { name: 'Clear the list…' }).click();
  await operator
    .getByRole('dialog', { name: 'Clear your list of people' })
    .getByRole('button', { name: 'Yes' })
    .click();
  await expect(operator.getByRole('button', { name: 'Clear the list…' })).toBeHidden();
});
