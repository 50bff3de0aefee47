import path from 'node:path';
import { expect, press, test } from './support/fixtures';

const KEYS = { buzz: 'F11', answer: '7', choose: '8', judge: 'ArrowUp' };

test('a whole game under the referee, by keyboard @slow', async ({ launch }) => {
  const { operator, board, scoreboard, state } = await launch({
    args: ['--game', 'whammy', '--mode', 'referee', '--seed', '3'],
  });
  await expect(operator.getByRole('heading', { name: 'Player 1: spin or freeze?' })).toBeVisible();
  const kinds = new Set();
  // Just after a step has changed by itself, keys are refused for a moment.
  const pressOnceAccepted = (key: string) =>
    expect(async () => {
      await press(operator, key);
      await operator.evaluate(() =>
        Reflect.get(window, 'bigBoardLink').send({ type: 'command', id: 'log.page', args: { page: 0 } }),
      );
      expect(await operator.getByRole('alert').count()).toBe(0);
    }).toPass({ intervals: [200] });
  let spins = 0;
  for (let view = await state(); view.referee?.kind !== 'over'; view = await state()) {
    const { kind, question } = view.referee!;
    kinds.add(kind);
    await expect(operator.locator('[data-step]')).toHaveAttribute('data-step', /./);
    if (kind === 'show') {
      await expect(operator.locator('[data-secret]')).toBeVisible();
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
  await expect(board.locator('[data-victory]')).toContainText(best.toLocaleString('en-US'));
  await expect(scoreboard.locator('[data-score]')).toHaveText(
    players.map(({ score }) => `$${score.toLocaleString('en-US')}`),
  );
});

test('the new-show page starts a varied game, and presets and questions outlast a restart @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({
    'mine.csv': 'Question,Answer,Wrong,Wrong\nIs <b>this</b> a bold tag?,No,Yes,Maybe',
  });
  const first = await launch({
    outputs: ['board'],
    dataDir,
    args: ['--load', path.join(dataDir, 'mine.csv')],
  });
  await first.operator.getByRole('button', { name: 'New show' }).click();
  await first.operator.getByLabel('Referee: the program').check();
  await first.operator.getByLabel('Name of player 1').fill('Red');
  await first.operator.getByLabel('Each player has one double-play spin').check();
  await first.operator.getByLabel('Name of the preset').fill('Club night');
  await first.operator.getByRole('button', { name: 'Save preset' }).click();
  await first.operator.getByRole('button', { name: 'Start the show' }).click();
  await expect(first.operator.getByRole('heading', { name: 'Red: spin or freeze?' })).toBeVisible();
  await expect(first.operator.getByRole('button', { name: 'Double-play spin' })).toBeVisible();
  await first.app.kill();

  const { operator, board } = await launch({ dataDir });
  await press(operator, 'S S S Enter Enter');
  await expect(board.locator('[data-question]')).toContainText('Is <b>this</b> a bold tag?');
  await press(operator, 'Ctrl+G');
  await operator.getByRole('button', { name: 'Standard rules' }).click();
  await expect(operator.getByLabel('Each player has one double-play spin')).not.toBeChecked();
  await operator.getByRole('button', { name: 'Club night', exact: true }).click();
  await expect(operator.getByLabel('Each player has one double-play spin')).toBeChecked();
});
