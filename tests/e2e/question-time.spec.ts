import { expect, press, test } from './support/fixtures';

test('Question Time is played to its end by keyboard, and keeps the score', async ({ launch }) => {
  const { operator, board, scoreboard, monitor, remote } = await launch({
    args: ['--game', 'question-time', '--seed', '3'],
  });
  await expect(operator.locator('[data-headline]')).toHaveText('Ready for round 1');
  await press(operator, 'Enter');
  await expect(monitor.getByRole('timer')).toBeVisible();
  await expect(board.locator('[data-question] li')).toHaveCount(3);

  for (const [index, sign] of Array.from(`+${'-'.repeat(12)}`).entries()) {
    await operator.getByRole('heading', { name: `question ${index + 1}` }).waitFor();
    const right = parseInt((await operator.locator('[data-secret]').textContent())!);
    await press(operator, `${sign === '+' ? right : (right % 3) + 1} Enter`);
  }

  await expect(board.locator('[data-records]')).toContainText('Player 1');
  await expect(scoreboard.locator('[data-score]')).toHaveText('100');
  expect(await remote.state()).toMatchObject({
    round: 1,
    stars: 1,
    arrow: 15,
    bars: 0,
    bonus: false,
    question: null,
  });
  await press(operator, 'Enter');
  await expect(operator.locator('[data-headline]')).toHaveText('Ready for round 1');
});
