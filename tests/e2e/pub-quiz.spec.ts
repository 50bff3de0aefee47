import AxeBuilder from '@axe-core/playwright';
import { range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser, PHONE } from '../../scripts/clients';
import { fillRoom } from '../../scripts/phones';
import { word } from '../support/documents';
import { expect, press, test } from './support/fixtures';

const click = (page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Noise, which no format can shrink without making it smaller. */
function photograph(): Buffer {
  const [side, header] = [700, Buffer.alloc(54)];
  const pixels = Buffer.from(range(side * side * 3).map((index) => Math.imul(index, index + 40_503) >>> 11));
  header.write('BM');
  for (const [at, value] of [
    [2, 54 + pixels.length],
    [10, 54],
    [14, 40],
    [18, side],
    [22, side],
    [26, 1 + (24 << 16)],
  ])
    header.writeUInt32LE(value, at);
  return Buffer.concat([header, pixels]);
}

test('a quiz from Word is played by twelve phones and two paper teams, through a kill, to a table that matches a tally @slow', async ({
  launch,
  folderWith,
}) => {
  const quiz = word([
    'Round 1: Places',
    { text: '1. Which city is this?', picture: photograph() },
    'Answer: Canberra',
    '2. How many bones has an adult? (nearest)',
    'Answer: 206',
    'Round 2: Birds',
    '1. Who hoots?',
    'Answer: The owl',
  ]);
  const dataDir = folderWith();
  const first = await launch({ outputs: ['board'], dataDir, args: ['--game', 'crowd-quiz'] });
  const { operator, remote, board } = first;
  const session = await operator.context().newCDPSession(operator);
  const files = [path.join(folderWith({ 'Friday.docx': quiz }), 'Friday.docx')];
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await operator.getByRole('button', { name: /^Load it/ }).click();
  await click(operator, 'Round by round');
  await operator.getByLabel('Who plays').selectOption('A phone for each team');
  await expect(operator.getByText('2 rounds, 3 questions')).toBeVisible();
  await remote.run('options.set', { options: { pace: 'rounds', points: 1 } });

  const guests = await fillRoom(
    remote.address,
    range(1, 12).map((number) => ({ name: `Team ${number}` })),
  );
  const browser = await launchBrowser();
  const phone = await (
    await browser.newContext({ ...PHONE, viewport: { width: 320, height: 568 } })
  ).newPage();
  const pictures = [];
  phone.on('response', (response) => response.url().includes('/ticket/') && pictures.push(response));
  await phone.goto(`${remote.address}/join`);
  await phone.getByLabel('Team name').fill('Owls');
  await phone.getByRole('button', { name: 'Join' }).tap();
  await expect(phone.getByRole('heading')).toHaveText('Owls');
  const goTo = (app, wanted: object) =>
    expect(async () => {
      await app.remote.run('next');
      expect(await app.state()).toMatchObject(wanted);
    }).toPass({ intervals: [100] });
  const answerAll = async (number: number, textOf: (index: number) => string) => {
    await expect.poll(() => guests.every((guest) => guest.keypad?.poll?.number === number)).toBe(true);
    for (const [index, guest] of guests.entries())
      expect(await guest.answer({ text: textOf(index) })).toEqual({ ok: true });
  };

  await goTo(first, { phase: 'title' });
  await expect(board.locator('[data-round-card]')).toContainText('ROUND 1 Places');
  await goTo(first, { question: { kind: 'typed' } });
  await answerAll(1, (index) => (index < 4 ? 'Canbera' : index < 6 ? 'The capital' : 'Sydney'));
  await expect(board.locator('[data-media] img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(phone.locator('img')).toHaveJSProperty('complete', true);
  await expect(phone.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  expect((await pictures[0].body()).length).toBeLessThan(100_000);
  expect((await new AxeBuilder({ page: phone }).analyze()).violations).toEqual([]);

  await goTo(first, { question: { kind: 'nearest' } });
  await answerAll(2, (index) => String(195 + index));
  await phone.getByRole('button', { name: '1', exact: true }).tap();
  const field = phone.getByLabel('Your answer');
  await field.focus();
  await phone.setViewportSize({ width: 320, height: 260 });
  await expect(field).toBeInViewport({ ratio: 1 });
  await expect(phone.getByText('Which city is this?')).toBeInViewport();
  await first.app.kill();
  await field.fill('canberra');
  await expect(phone.getByText('Not sent yet')).toBeVisible();

  const again = await launch({ outputs: ['board'], dataDir, args: ['--port', new URL(remote.address).port] });
  await expect(phone.getByText('It is in.')).toBeVisible();
  await phone.setViewportSize({ width: 320, height: 568 });
  await goTo(again, { phase: 'marking' });
  await expect(again.operator.locator('[data-desk] [aria-current]')).toContainText('Canbera×4');
  await again.operator
    .locator('[data-desk] tr', { hasText: 'The capital' })
    .getByRole('button', { name: 'Half' })
    .click();
  await press(again.operator, 'G');
  for (const name of ['Moles', 'Voles']) {
    await again.operator.getByLabel("A paper team's name").fill(name);
    await click(again.operator, 'Add');
    await expect(again.operator.getByLabel(`${name}, round 1`)).toBeVisible();
  }
  await again.operator.getByLabel('Moles, round 1').click();
  await again.operator.keyboard.type('1\n3\n');
  await expect(again.operator.getByRole('alert').filter({ hasText: 'Voles' })).toContainText('from 0 to 2');
  await again.operator.getByRole('combobox', { name: 'Enter' }).selectOption('1');
  await again.operator.getByLabel('Moles, question 1').focus();
  await again.operator.keyboard.type('11');
  await expect(again.operator.getByLabel('Voles, question 1')).toHaveValue('✓');
  await press(again.operator, 'Escape');
  await goTo(again, { question: { text: 'Who hoots?' } });
  await field.fill('owl');
  await expect(phone.getByText('It is in.')).toBeVisible();
  await goTo(again, { phase: 'over' });

  const { rows } = await (await fetch(`${remote.address}/api/standings`)).json();
  expect(Object.fromEntries(rows.map(({ name, points }) => [name, points]))).toEqual({
    ...Object.fromEntries(
      [1, 1, 1, 1, 0.5, 0.5, 0, 0, 0, 0, 1].map((points, index) => [`Team ${index + 1}`, points]),
    ),
    Owls: 2,
    Moles: 2,
    Voles: 1,
  });
  await expect(phone.locator('[data-final-place]')).toHaveText('1');

  await again.app.electron.evaluate(
    ({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    },
    path.join(dataDir, 'script.pdf'),
  );
  await again.remote.run('quiz.print', { paper: 'script', to: 'pdf' });
  await expect(async () =>
    expect(readFileSync(path.join(dataDir, 'script.pdf'), 'latin1')).toMatch(/^%PDF[^]*\/Count 2/),
  ).toPass();
  await browser.close();
});
