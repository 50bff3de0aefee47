import path from 'node:path';
import { boardText, keysTo } from '../support/files';
import { expect, press, test } from './support/fixtures';

test('a manual game, typed into the console and read off the three audience windows', async ({
  launch,
  folderWith,
}) => {
  const files = folderWith({
    'board.dat': boardText({ 4: '$750', 5: 'PRIZE', 6: 'KEY-T', 7: 'WHAMMY', 8: 'BIG BANK' }).repeat(2),
    'prizes.dat': 'SEA/KAYAK,1200',
  });
  const { operator, board, scoreboard, monitor } = await launch({
    args: ['--load', path.join(files, 'board.dat'), '--load', path.join(files, 'prizes.dat')],
  });
  const podium = (player) => scoreboard.locator(`[data-podium="${player}"]`);
  const scores = scoreboard.locator('[data-score]');
  const spins = (column) => scoreboard.locator(`[data-spins="${column}"]`);
  const topHalf = { name: 'Top key half' };
  const bank = monitor.locator('[data-bank]');

  const landOn = async (square, text) => {
    await press(operator, 'Enter');
    await expect(operator.locator('[data-lit]')).toHaveText('Spinning…');
    await press(operator, `Space ${keysTo(square)}`);
    await expect(board.locator('[data-light]')).toHaveAttribute('data-light', String(square));
    await expect(board.locator(`[data-square="${square}"]`)).toHaveText(text);
  };

  await press(operator, "Q [ ] ' Ctrl+M");
  await expect(scores).toHaveText(['$1,000', '$1,000', '$1,000']);
  await expect(bank).toHaveText('$3,000');

  await landOn(4, '$750');
  await press(operator, '[');
  await expect(scores).toHaveText(['$1,750', '$1,000', '$1,000']);

  await landOn(5, 'SEA KAYAK');
  await press(operator, '] 2');
  await expect(scores).toHaveText(['$1,750', '$2,200', '$1,000']);
  await expect(podium(2)).toContainText('1 PRIZE');

  await landOn(6, 'TOP KEY');
  await press(operator, 'Alt+5');
  await expect(podium(2).getByRole('img', topHalf)).toBeVisible();

  await landOn(7, '');
  await expect(board.locator('[data-square="7"]').getByRole('img', { name: 'Whammy' })).toBeVisible();
  await press(operator, 'F2');
  await expect(scores).toHaveText(['$1,750', '$0', '$1,000']);
  await expect(board.locator('[data-routine]')).toContainText('$2,200');
  await press(operator, 'Ctrl+2 M Alt+5 Alt+N');
  await expect(podium(2).getByRole('img', { name: 'Score blacked out' })).toBeVisible();
  await expect(podium(2).getByRole('img', topHalf)).toBeHidden();
  await expect(bank).toHaveText('$5,200');
  await expect(monitor.getByRole('listitem')).toHaveText(['SEA KAYAK $1,200']);
  await expect(monitor.getByRole('img', topHalf)).toBeVisible();

  await press(operator, 'M');
  await expect(operator.getByRole('alert')).toHaveText(/in the Bank already/);
  await expect(bank).toHaveText('$5,200');

  await landOn(8, 'BIG BANK');
  await press(operator, 'Ctrl+6 Alt+6 Ctrl+M');
  await expect(scores.nth(2)).toHaveText('$6,200');
  await expect(podium(3)).toContainText('1 PRIZE');
  await expect(podium(3).getByRole('img', topHalf)).toBeVisible();
  await expect(monitor.locator('[data-screen]')).toHaveText('BIG BANK$3,000');
  await expect(monitor.getByRole('img', topHalf)).toBeHidden();

  await press(operator, '` B F10 F11');
  await expect(operator.getByRole('alert')).toHaveText(/locked out/);
  await expect(podium(1).getByRole('img', { name: 'Light on' })).toBeVisible();
  await expect(scoreboard.getByRole('img', { name: 'Light on' })).toHaveCount(1);
  await expect(board.locator('[data-square="3"]')).toHaveText('3 SPINS');

  await press(operator, ', L F9');
  await expect(spins('earned')).toHaveText(['3 EARNED', '1 EARNED', '0 EARNED']);
  await expect(scoreboard.getByRole('img', { name: 'Light on' })).toHaveCount(0);

  await press(operator, 'W G');
  await expect(spins('earned')).toHaveText(['0 EARNED', '1 EARNED', '0 EARNED']);
  await expect(spins('passed')).toHaveText(['0 PASSED', '0 PASSED', '3 PASSED']);

  await press(operator, 'J');
  await expect(operator.getByRole('alert')).toHaveText(/Player 3 holds passed spins/);

  await press(operator, 'Alt+9 + 3 Enter c a r Enter Ctrl+E');
  await expect(scores).toHaveText(['$1,750', '$0', '$26,200']);
  await expect(podium(3).getByRole('listitem')).toHaveText(['A NEW CAR $20,000', 'SEA KAYAK $1,200']);
});
