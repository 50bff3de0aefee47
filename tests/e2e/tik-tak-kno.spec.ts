import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { TikTakKnoView } from '../../shared/games/tik-tak-kno/views';
import { expect, press, test } from './support/fixtures';

test("Tik-Tak-Kno is played to its end, and each game's defaults are edited in its own way @slow", async ({
  launch,
}) => {
  const { app, operator, board, scoreboard, remote } = await launch({
    args: ['--game', 'tik-tak-kno', '--seed', '1'],
  });
  await press(operator, 'Enter');
  await expect(board.locator('[data-square="5"]')).toHaveText('?????????');
  await press(operator, 'Enter');
  const answer = await operator.locator('[data-secret]').textContent();
  const { question } = await remote.state<TikTakKnoView>();
  await press(operator, `${question!.choices.indexOf(answer!) + 1} Enter ArrowUp Enter N Enter`);
  await press(operator, 'ArrowLeft Enter Y Enter ArrowUp Enter N Enter ArrowRight Enter Y Enter');
  await expect(board.locator('[data-caption]')).toHaveText('PLAYER 1 WINS!');
  await expect(board.locator('[data-owner="X"]')).toHaveCount(3);
  await expect(scoreboard.locator('[data-podium="1"]')).toContainText('WINNER');
  await press(operator, 'Enter');
  await expect(board.locator('[data-caption]')).toHaveText('PLAYER 2 GOES FIRST');

  const click = (name: string) => operator.getByRole('button', { name, exact: true }).click();
  const saved = async (name: string) => {
    await click('Save');
    await expect(operator.locator('[data-editor-message]')).toContainText('Saved');
    await click('← All files');
    return readFileSync(path.join(app.dataDir, name), 'utf8');
  };
  await remote.run('editor');
  await click('Edit a copy of WHAMMY.INI');
  await operator.getByLabel('The car is worth').fill('123');
  expect(await saved('WHAMMY.INI')).toContain('Car=123');
  await remote.run('show.new', { game: 'whammy' });
  await remote.run('editor');
  await click('Edit a copy of TRIVIA.INI');
  await operator.getByLabel('Value, row 1').fill('.30');
  expect(await saved('TRIVIA.INI')).toContain('SPEED=.30');
});
