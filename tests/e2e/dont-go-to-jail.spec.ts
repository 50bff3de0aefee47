import type { JailView } from '../../shared/games/dont-go-to-jail/views';
import { formatNumber } from '../../shared/kit/money';
import { expect, press, test } from './support/fixtures';

test("Don't Go To Jail is played to its end, and sets a record @slow", async ({ launch }) => {
  const { operator, board, scoreboard, remote } = await launch({
    args: ['--game', 'dont-go-to-jail', '--seed', '7'],
  });
  const state = () => remote.state<JailView>();
  await expect(operator.locator('[data-next-risk]')).toHaveText('3.7%');
  await press(operator, 'Ctrl+G');
  await operator.getByLabel('Rounds').selectOption('5');
  await operator.getByRole('button', { name: 'Start the show' }).click();
  await expect(board.getByText('ROUND 1 OF 5')).toBeVisible();

  let total = 0;
  for (let round = 1; round <= 5; round++) {
    await press(operator, round === 1 ? 'Enter' : 'Numpad5');
    await expect.poll(state).toMatchObject({ round, rolls: 1, phase: expect.not.stringMatching('tumbling') });
    if ((await state()).words.length === 3) continue;
    await press(operator, 'Numpad7 8');
    await expect(board.locator('[data-mark]')).toHaveText(['HELD', 'HELD']);
    total += (await state()).roundScore;
    await press(operator, '2');
  }

  await expect(board.locator('[data-victory]')).toContainText('FINAL SCORE');
  await expect(scoreboard.locator('[data-score]')).toHaveText(formatNumber(total));
  await press(operator, 'B');
  await expect(board.locator('[data-records="5 rounds"] li').first()).toContainText(formatNumber(total));
  await press(operator, 'Enter');
  await expect.poll(state).toMatchObject({ phase: 'ready', rounds: 5, players: [{ score: 0 }] });
});
