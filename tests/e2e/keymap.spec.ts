import { readFileSync } from 'node:fs';
import path from 'node:path';
import { answerDialog, expect, press, test } from './support/fixtures';

test('a key is rebound with its conflict shown, kept over a restart, tested, and reset @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const first = await launch({ outputs: [], dataDir });
  await press(first.operator, 'Ctrl+H');
  await first.operator.getByRole('button', { name: 'Change or test keys…' }).click();
  await first.operator.getByLabel('Find a command').fill('winner');
  await first.operator.getByRole('button', { name: /Add a key for Declare.*player 1/ }).click();
  await press(first.operator, 'Tab');
  await expect(first.operator.getByLabel('Warnings')).toContainText(
    'Tab is the key of both "Cut the Program output to the scoreboard" and "Declare',
  );
  await first.operator.getByRole('button', { name: /Take Tab from Cut/ }).click();
  await expect(first.operator.getByLabel('Warnings')).toBeEmpty();
  await first.app.close();

  const { operator, state, remote } = await launch({ dataDir });
  await operator.getByLabel('Show every button').click();
  await expect(operator.locator('[data-action="winner.declare:1"]')).toHaveText('Winner Tab');
  await press(operator, 'Tab');
  await expect.poll(state).toMatchObject({ winners: [1], camera: 'board' });

  await remote.run('keys.edit');
  await operator.getByLabel('Key tester').click();
  await press(operator, 'Alt+1');
  await expect(operator.getByLabel('Key tester')).toHaveValue(
    'Alt+1 arrived (code Digit1, key "1"): Freeze: player 1.',
  );
  await operator.getByRole('button', { name: 'Reset to the original keys' }).click();
  await expect(operator.getByRole('button', { name: 'Reset to the original keys' })).toBeDisabled();
  await remote.keys('Tab');
  expect(await state()).toMatchObject({
    winners: [1],
    camera: 'scoreboard',
    players: [{ frozen: false }, {}, {}],
  });
});

test('the key sheet prints on one page', async ({ launch, folderWith }) => {
  const { operator } = await launch({ outputs: [] });
  const file = path.join(folderWith(), 'keys.pdf');
  await press(operator, 'Ctrl+H');
  await operator.getByRole('button', { name: 'Save as PDF…' }).click();
  await answerDialog('Save a file', file);
  await expect(operator.getByRole('status')).toHaveText(/Saved/);
  const pdf = readFileSync(file, 'latin1');
  expect([pdf.includes('/Title (Key sheet)'), pdf.match(/\/Type \/Page\b/g)?.length]).toEqual([true, 1]);
});
