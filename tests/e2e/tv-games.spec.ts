import AxeBuilder from '@axe-core/playwright';
import { range } from 'es-toolkit';
import { launchBrowser, PHONE, seatCode } from '../../scripts/clients';
import { fillRoom } from '../../scripts/phones';
import { expect, press, test } from './support/fixtures';

const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
async function isSettled(target) {
  await expect(target).not.toHaveAttribute('aria-disabled', 'true');
  return target;
}
const scoresOn = (board) => board.locator('[data-score]');

async function phonesAt(remote, seats: number[]) {
  const browser = await launchBrowser();
  const phones = [];
  for (const seat of seats) {
    const phone = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
    await phone.goto(`${remote.address}/play#${await seatCode(remote, seat)}`);
    phones.push(phone);
  }
  return { browser, phones };
}

async function type(phone, label: string, text: string, shown: string) {
  await phone.getByRole('textbox', { name: label }).fill(text);
  await expect(async () => {
    if (await phone.getByRole('textbox').inputValue()) await button(phone, label).tap();
    await expect(phone.getByText(shown)).toBeVisible({ timeout: 500 });
  }).toPass();
}

test('Clue Grid is made in the editor and played on phones to its end, through a kill @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const first = await launch({ outputs: ['board'], dataDir, args: ['--game', 'clue-grid'] });
  const { operator, remote, board } = first;
  await remote.run('show.new', { setup: { names: ['Ann', 'Bob'] } });
  await remote.run('editor');
  await button(operator, 'New question bank').click();
  await button(operator, 'Add a category').click();
  await operator.getByLabel('Category 1', { exact: true }).fill('Rivers');
  await operator.keyboard.press('Tab');
  for (const row of [5, 4, 3]) await button(operator, `Delete category 1, row ${row}`).click();
  const write = async (row: number, clue: string, answer: string) => {
    await operator.getByLabel(`Clue of category 1, row ${row}`).fill(clue);
    await operator.getByLabel(`Answer of category 1, row ${row}`).fill(answer);
  };
  await write(1, 'Through Cairo', 'Nile');
  await write(2, 'Through Vienna', 'Danube');
  await operator.getByLabel('Wager').last().check();
  await button(operator, 'Add a final').click();
  await write(1, 'The longest in France', 'Loire');
  expect((await new AxeBuilder({ page: operator }).setLegacyMode().analyze()).violations).toEqual([]);
  await button(operator, 'Save and use in the show…').click();
  await operator.getByRole('button', { name: /^Load it/ }).click();
  await button(operator, 'Live').click();
  await expect(operator.getByText('This game has one board and a final.')).toBeVisible();

  const {
    browser,
    phones: [ann, bob],
  } = await phonesAt(remote, [1, 2]);
  await press(operator, 'Enter');
  await (await isSettled(button(ann, 'Rivers'))).tap();
  await (await isSettled(button(ann, '$200'))).tap();
  await expect(board.locator('[data-question]')).toContainText('Through Cairo');
  await press(operator, 'Space');
  await button(bob, 'BUZZ').tap();
  await expect(operator.locator('[data-headline]')).toHaveText('Bob answers');
  await press(operator, 'Y');
  await remote.run('next');
  await isSettled(operator.locator('[data-choice]'));
  await button(operator, 'Rivers for $400').click();
  await expect(board.getByText('WAGER!')).toBeVisible();
  await type(bob, 'Stake', '300', 'Bob answers');
  await press(operator, 'Y');
  await remote.run('score.set', { player: 1, amount: 400 });
  await remote.run('next');
  await type(ann, 'Stake', '400', 'Your stake is $400.');
  await type(bob, 'Stake', '301', 'Your stake is $301.');
  await press(operator, 'Enter');
  await type(ann, 'Send', 'Loire', 'You wrote: Loire');
  await first.app.kill();

  const again = await launch({ outputs: ['board'], dataDir, args: ['--port', new URL(remote.address).port] });
  await press(again.operator, 'Enter');
  await type(bob, 'Send', 'Seine', 'You wrote: Seine');
  await press(again.operator, 'Enter');
  await expect(again.operator.getByText('Ann wrote: Loire')).toBeVisible();
  await expect(again.board.getByText('Loire')).toHaveCount(0);
  await press(again.operator, 'Enter Y Enter Enter N');
  await expect(scoresOn(again.board)).toHaveText(['$800', '$199']);
  await press(again.operator, 'Enter Enter');
  await expect(again.board.locator('[data-victory]')).toContainText('Ann $800');
  await expect(ann.getByText('You win!')).toBeVisible();
  await browser.close();
});

test('Top Answers asks the room, and is played on its answers with phones @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const { operator, remote, board } = await launch({
    outputs: ['board'],
    dataDir,
    args: ['--game', 'top-answers'],
  });
  await remote.run('show.new', { setup: { names: ['Owls', 'Foxes'], options: { rounds: [2, 1] } } });
  await press(operator, 'A');
  await expect(board.getByText('WE ARE ASKING YOU!')).toBeVisible();
  const texts = ['pizza', 'Pizza!', 'pizza', 'curry', 'curry', 'curry', 'chips', 'fries', 'soup'];
  const guests = await fillRoom(
    remote.address,
    range(texts.length).map((guest) => ({ name: `Guest ${guest}` })),
  );
  await expect.poll(() => guests.every((guest) => guest.keypad?.poll)).toBe(true);
  for (const [index, guest] of guests.entries()) await guest.answer({ text: texts[index] });

  const {
    browser,
    phones: [owls, foxes],
  } = await phonesAt(remote, [1, 2]);
  const kim = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
  await kim.goto(`${remote.address}/join`);
  await kim.getByLabel('Your name').fill('Kim');
  await button(kim, 'Join').tap();
  await kim.getByLabel('Your answer').fill('PIZZA');
  await button(kim, 'Send').tap();
  await expect(button(kim, '2')).toHaveAttribute('aria-current', 'true');
  await expect(operator.getByRole('row', { name: /10 answers Too few for a board/ })).toBeVisible();

  await press(operator, 'Enter K');
  await operator.getByLabel('Merge fries into').selectOption('chips');
  await expect(operator.getByRole('row', { name: /×2 20 points/ })).toBeVisible();
  expect((await new AxeBuilder({ page: operator }).setLegacyMode().analyze()).violations).toEqual([]);
  await press(operator, 'Escape Enter');
  await expect(board.getByText('WE ASKED 10 OF YOU')).toBeVisible();
  await button(owls, 'BUZZ').tap();
  await expect(operator.locator('[data-headline]')).toHaveText('Owls to answer');
  await press(operator, '3 Space P I Enter');
  await (await isSettled(button(foxes, 'Play'))).tap();
  await expect(operator.locator('[data-headline]')).toHaveText('Foxes to answer');
  await isSettled(operator.locator('[data-tone]'));
  await press(operator, 'Enter Enter Enter');
  await expect(board.locator('[data-strike="3"]')).toBeVisible();
  await press(operator, '2');
  await expect(board.locator('[data-answer]')).toHaveText(['PIZZA 40', 'CURRY 30', 'CHIPS 20']);
  await expect(scoresOn(board)).toHaveText(['120', '0']);
  await remote.keys('Enter ArrowRight 1 Y X X X X G');
  await expect(board.locator('[data-victory]')).toContainText('Owls 120');
  await browser.close();
});
