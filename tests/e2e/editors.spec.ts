import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { boardText, ROOT, SHIPPED } from '../support/files';
import { answerDialog, expect, openPage, press } from './support/fixtures';
import { AS_HOST, test } from './support/headless';

const click = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze();
  expect(
    violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
  ).toEqual([]);
}

test('a board is edited, outlasts a restart unsaved, is saved, and is played after another @slow', async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith();
  const shipped = readFileSync(path.join(SHIPPED, 'WHAMMY2-1.DAT'));
  const first = await launch({ outputs: ['board', 'scoreboard'], dataDir });
  const before = await first.state();
  const slide = (number: number) => first.operator.locator(`[data-slide="${number}"]`);
  await first.remote.run('editor');
  await click(first.operator, 'Edit a copy of WHAMMY2-1.DAT');
  await slide(1).click();
  await first.operator.getByLabel('Kind').selectOption('Double Whammy');
  await expect(first.operator.locator('[data-board-odds]')).not.toContainText('7.4%');
  await click(first.operator, 'Undo edit');
  await expect(first.operator.locator('[data-board-odds]')).toContainText('7.4%');
  await first.operator.getByLabel('Value').fill('4321');
  await first.operator.getByLabel('Colour').selectOption('Aqua');
  await slide(1).dragTo(slide(8));
  await click(first.operator, 'Fill its square');
  await expect(slide(1)).toHaveAccessibleName(/\$1,250/);
  await click(first.operator, 'Test spin');
  await expect(first.operator.locator('[data-slide][data-lit]')).toHaveCount(1);
  await click(first.operator, 'Stop the test');
  await expectAccessible(first.operator);
  await click(first.operator, '← All files');
  await click(first.operator, 'Keep editing');
  expect(await first.state()).toEqual(before);
  await first.app.close();

  const second = await launch({ dataDir });
  await second.remote.run('editor');
  await expect(second.operator.getByText('Your unsaved changes are back.')).toBeVisible();
  await click(second.operator, 'What will it cost?');
  await expect(second.operator.getByText(/Playing game [1-9]/)).toBeVisible();
  await click(second.operator, 'Save');
  await expect(second.operator.locator('[data-editor-message]')).toContainText('Saved');
  expect(readFileSync(path.join(dataDir, 'boards/My WHAMMY2-1.DAT'), 'utf8')).toContain(
    '@$4,321\r\n4321\r\nAQUA\r\n'.repeat(3),
  );
  expect(readFileSync(path.join(SHIPPED, 'WHAMMY2-1.DAT'))).toEqual(shipped);
  await click(second.operator, '← All files');
  await click(second.operator, 'Edit a copy of WHAMMY.INI');
  await second.operator
    .getByRole('combobox', { name: 'Board', exact: true })
    .selectOption('boards/My WHAMMY2-1.DAT');
  await click(second.operator, 'Save');
  await expect(second.operator.locator('[data-editor-message]')).toContainText('Saved');
  await second.app.close();

  const { operator, board, scoreboard } = await launch({ dataDir, args: ['--game', 'whammy'] });
  await press(operator, 'Enter Space A [');
  await expect(board.locator('[data-square="3"]')).toHaveText('$4,321');
  await expect(scoreboard.locator('[data-score]').first()).toHaveText('$4,321');
});

test('a bank of 50,000 is searched, pasted into, refused with a fault, and saved with its old file kept @slow', async ({
  launch,
  folderWith,
}) => {
  const rows = Array.from({ length: 50_000 }, (_, index) => `Which number follows ${index}?;${index + 1}`);
  const dataDir = folderWith({ 'boards/big.csv': `Question;Answer\n${rows.join('\n')}` });
  const { operator, remote, app } = await launch({ outputs: [], dataDir });
  await remote.run('editor');
  await click(operator, 'Edit big.csv');
  await operator.getByLabel('Search the rows').fill('follows 43210?');
  await expect(operator.locator('[data-count]')).toHaveText('1 of 50,000 rows');
  await operator.getByLabel('Answer, row 43211').fill('');
  await click(operator, 'Save');
  await expect(operator.getByRole('list', { name: 'Problems' })).toContainText('Row 43211');
  await expectAccessible(operator);
  await click(operator, 'Undo edit');

  await click(operator, 'Add at the end');
  await operator.getByLabel('Question, row 50001').click();
  await app.electron.evaluate(({ clipboard }) =>
    clipboard.writeText('One, two?\tThree\r\n=Four?\tFive\tSix\r\n'),
  );
  await press(operator, 'Ctrl+v');
  await expect(operator.locator('[data-count]')).toHaveText('50,002 rows');
  await click(operator, 'Save and use in the show…');
  await click(operator, 'Load it');
  await expect(operator.getByRole('status')).toContainText('Loaded big.csv');
  expect(readFileSync(path.join(dataDir, 'boards/big.csv'), 'utf8')).toMatch(
    /"One, two\?",Three\r\n,,'=Four\?,Five,Six\r\n$/,
  );
  expect(readdirSync(path.join(dataDir, 'boards/replaced'))).toEqual(['big.csv']);
});

test('a dropped file is previewed and mapped by hand, and the pre-show check names its faults', async ({
  launch,
  folderWith,
}) => {
  const file = path.join(
    folderWith({ 'odd.csv': 'Temat;Pytanie;Dobra\nSpace;Red planet;Mars\nSpace;Ringed planet;' }),
    'odd.csv',
  );
  const { operator, remote } = await launch({
    outputs: ['board'],
    args: ['--mode', 'referee'],
    dataDir: folderWith({ 'sounds/stop.wav': 'no sound' }),
  });
  const session = await operator.context().newCDPSession(operator);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 300,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  await expect(operator.locator('[data-verdict]')).toHaveText("odd.csv can't be loaded.");
  await operator.getByLabel('Read as').selectOption('questions');
  await operator.getByText('Map the columns by hand').click();
  for (const [column, role] of [
    [2, 'The question'],
    [3, 'The answer'],
  ] as const) {
    await operator.getByLabel(`Column ${column}`).selectOption(role);
    await expect(operator.getByLabel(`Column ${column}`).locator('option:checked')).toHaveText(role);
  }
  await operator.getByLabel('Line 2').click();
  await expect(operator.getByRole('table', { name: 'What was read' }).locator('tbody tr')).toHaveText([
    '1Red planetMars',
  ]);
  await expectAccessible(operator);
  await click(operator, 'Load it');

  await remote.run('buzzer.learn', { seat: 1 });
  await remote.keys('F13');
  await remote.run('pre-show');
  const findings = [
    /odd\.csv, line 3/,
    /Too few questions: 1 question/,
    /stop\.wav/,
    /No output has a display/,
    /Player 1's buzzer has been silent/,
    /Player 2 has no buzzer/,
    /Player 3 has no buzzer/,
  ];
  await expect(operator.locator('[data-finding]')).toHaveText(findings);
  await remote.keys('F13');
  await expect(operator.locator('[data-finding]')).toHaveCount(findings.length - 1);
});

test("a show pack carries a show to another computer's browser console @slow", async ({
  launch,
  serve,
  folderWith,
}) => {
  const home = folderWith({
    'mine.dat': boardText({ 3: '$42' }).repeat(2),
    'mine.csv': 'Question,Answer\nOur town?,Here',
    'sounds/Big Win.wav': readFileSync(path.join(ROOT, 'sounds/tick.wav')),
  });
  const { operator, remote } = await launch({
    outputs: [],
    dataDir: home,
    args: ['--mode', 'referee', '--load', path.join(home, 'mine.dat'), '--load', path.join(home, 'mine.csv')],
  });
  await remote.run('options.set', { options: { questions: 3 } });
  await remote.run('settings.change', { title: 'CLUB NIGHT' });
  const pack = path.join(folderWith(), 'night.bigboard');
  await press(operator, 'Ctrl+F');
  await click(operator, 'Make a show pack…');
  await click(operator, 'Save the pack…');
  await answerDialog('Save a file', pack);
  await expect(operator.locator('[data-message]')).toContainText('Saved');

  const venue = await serve({});
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(`${venue.address}/console?token=${TOKEN}`);
  await openPage(page, 'Files');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Browse for a file…')]);
  await chooser.setFiles(pack);
  await click(page, 'Load it');

  await expect(page.getByRole('status')).toContainText('Loaded night.bigboard');
  await browser.close();
  await venue.remote.keys('A');
  expect(await venue.remote.state()).toMatchObject({
    currentValue: 42,
    presentation: { title: 'CLUB NIGHT', sounds: { 'big-win': {} } },
  });
  await venue.remote.keys('S S S Enter Enter');
  expect(await venue.remote.state()).toMatchObject({
    referee: { question: { heading: 'QUESTION 1 OF 3', text: 'Our town?' } },
  });
  expect(readdirSync(path.join(venue.dataDir, 'packs'))).toEqual(['night']);
});

test("the routes for files are the host's, and stay inside the user's folder", async ({ serve }) => {
  const { address, dataDir } = await serve();
  const call = async (route: string, body?: unknown, headers: Record<string, string> = AS_HOST) => {
    const response = await fetch(
      `${address}/files/${route}`,
      body === undefined ? { headers } : { headers, method: 'POST', body: JSON.stringify(body) },
    );
    return [response.status, await response.json()];
  };
  const words = { kind: 'words', rows: [['robin']], replacing: null };
  for (const [route, body] of [
    ['document?kind=words'],
    ['document', { ...words, name: 'a' }],
    ['upload?name=a.dat', 'x'],
  ] as const)
    expect((await call(route, body, {}))[0], route).toBe(401);
  expect((await call(`document?path=${path.join(dataDir, 'settings.json')}`))[0]).toBe(409);
  expect((await call('document', { ...words, name: '../out' }))[0]).toBe(409);
  expect((await call('upload?name=..%2Fout.dat', 'x'))[0]).toBe(409);
  expect((await call('document', { ...words, name: 'birds' }))[1]).toMatchObject({
    result: 'saved',
    name: 'birds.DAT',
  });
  writeFileSync(path.join(dataDir, 'boards/birds.DAT'), 'mine');
  expect((await call('document', { ...words, name: 'BIRDS' }))[1]).toMatchObject({ result: 'exists' });
});
