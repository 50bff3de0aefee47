import path from 'node:path';
import { expect, press, test } from './support/fixtures';

test('Wheel of Jotto is played to its end, in monochrome @slow', async ({ launch, folderWith }) => {
  const words = path.join(folderWith({ 'ONE.DAT': '?\nSAUCE\n-2\n' }), 'ONE.DAT');
  const { operator, board, scoreboard, monitor, remote } = await launch({
    args: ['--game', 'jottomania', 'SM', '--mode', 'tournament', '--load', words],
  });
  await expect(board.locator('[data-screen=board]')).toHaveCSS('filter', 'grayscale(1)');
  await remote.run('options.set', { options: { rounds: 1, wheel: Array(24).fill(500) } });

  await press(operator, 'Enter Space');
  await expect(operator.locator('[data-secret]')).toHaveText('SAUCE');
  await board.locator('[data-hub]', { hasText: '$500' }).waitFor();
  await press(operator, 'C R A N E Enter');
  await expect(board.locator('[data-guess]')).toHaveText('CRANE 3');
  await expect(monitor.locator('[data-letter=C]')).toHaveAttribute('data-standing', 'maybe');

  await press(operator, '/ S A U C E Enter Enter Enter S A U C E Enter');
  await expect(board.locator('[data-word]')).toHaveText('SAUCE');
  await expect(scoreboard.locator('[data-podium="1"]')).toContainText('$26,500');
  await expect(monitor.locator('[data-screen=monitor]')).toContainText('$26,500');
});
