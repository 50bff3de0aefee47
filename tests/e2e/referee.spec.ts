import path from 'node:path';
import { expect, press, test } from './support/fixtures';

const KEYS = { buzz: 'F11', answer: '7', choose: '8', judge: 'ArrowUp' };

test('a whole game under the referee, by keyboard', async ({ launch }) => {
  const { desk, board, scoreboard, state } = await launch({
    args: ['--game', 'whammy', '--mode', 'referee', '--seed', '3'],
  });
  await expect(desk.getByRole('heading', { name: 'Player 1: spin or freeze?' })).toBeVisible();
  const kinds = new Set();
  // Just after a step has changed by itself, keys are refused for a moment.
  const pressOnceAccepted = (key: string) =>
    expect(async () => {
      await press(desk, key);
      await desk.evaluate(() =>
        Reflect.get(window, 'bigBoardLink').send({ type: 'command', id: 'log.page', args: { page: 0 } }),
      );
      expect(await desk.getByRole('alert').count()).toBe(0);
    }).toPass({ intervals: [200] });
  let spins = 0;
  for (let view = await state(); view.referee?.kind !== 'over'; view = await state()) {
    const { kind, question } = view.referee!;
    kinds.add(kind);
    await expect(desk.locator('[data-step]')).toHaveAttribute('data-step', /./);
    if (kind === 'show') {
      await expect(desk.locator('[data-secret]')).toBeVisible();
      await expect(board.locator('[data-question]')).toBeHidden();
    }
    if (kind === 'reveal') await expect(board.locator('[data-question] ol li')).toHaveCount(3);
    if (question) await expect(board.locator('[data-answer]')).toHaveCount(Number(question.answer !== null));

    const freezes = kind === 'turn' && view.round === 1 && spins >= 3 && view.referee!.choices.length > 1;
    const key = view.spinning ? 'Space' : freezes ? 'S' : (KEYS[kind] ?? 'Enter');
    spins += Number(view.spinning);
    // A move follows by itself.
    if (kind !== 'move') await pressOnceAccepted(key);
    await expect
      .poll(
        async () => {
          const now = await state();
          return [
            now.spinning,
            now.referee!.kind,
            now.turn,
            now.clock !== null,
            now.referee!.question?.text,
            kind === 'move' && now.pointer,
            now.round,
          ];
        },
        { intervals: [10] },
      )
      .not.toEqual([
        view.spinning,
        kind,
        view.turn,
        view.clock !== null,
        question?.text,
        kind === 'move' && view.pointer,
        view.round,
      ]);
  }

  expect([...kinds]).toEqual(
    expect.arrayContaining(['turn', 'show', 'buzz', 'answer', 'choose', 'reveal', 'end']),
  );
  const { players, winners } = await state();
  const best = Math.max(...players.filter(({ out }) => !out).map(({ score }) => score));
  expect(players[winners[0]! - 1]!.score).toBe(best);
  await expect(board.locator('[data-centre=winner]')).toContainText(best.toLocaleString('en-US'));
  await expect(scoreboard.locator('[data-score]')).toHaveText(
    players.map(({ score }) => `$${score.toLocaleString('en-US')}`),
  );
});

test('the new-show page starts a varied game, and presets and questions outlast a restart', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({
    'mine.csv': 'Question,Answer,Wrong,Wrong\nIs <b>this</b> bold?,No,Yes,Maybe',
  });
  const first = await launch({ dataDir, args: ['--load', path.join(dataDir, 'mine.csv')] });
  await first.desk.getByRole('button', { name: 'New show' }).click();
  await first.desk.getByLabel('Referee: the program').check();
  await first.desk.getByLabel('Name of player 1').fill('Red');
  await first.desk.getByLabel('Each player has one double-play spin').check();
  await first.desk.getByLabel('Name of the preset').fill('Club night');
  await first.desk.getByRole('button', { name: 'Save preset' }).click();
  await first.desk.getByRole('button', { name: 'Start the show' }).click();
  await expect(first.desk.getByRole('heading', { name: 'Red: spin or freeze?' })).toBeVisible();
  await expect(first.desk.getByRole('button', { name: 'Double-play spin' })).toBeVisible();
  await first.app.kill();

  const { desk, board } = await launch({ dataDir });
  await press(desk, 'S S S Enter Enter');
  await expect(board.locator('[data-question]')).toContainText('Is <b>this</b> bold?');
  await press(desk, 'Ctrl+G');
  await desk.getByRole('button', { name: 'Standard rules' }).click();
  await expect(desk.getByLabel('Each player has one double-play spin')).not.toBeChecked();
  await desk.getByRole('button', { name: 'Club night', exact: true }).click();
  await expect(desk.getByLabel('Each player has one double-play spin')).toBeChecked();
});
