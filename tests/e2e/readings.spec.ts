import { launchBrowser } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { expect } from './support/fixtures';
import { test } from './support/headless';

test('a file that is in doubt loads as a flag says, or as the host clicks', async ({ serve, folderWith }) => {
  const dataDir = folderWith({
    'one.csv': 'Peru?,Quito,Lima',
    'two.csv': 'Italy?,Oslo,Rome\nSpain?,Bern,Madrid',
  });
  const { address, remote } = await serve({
    args: ['--data-dir', dataDir, '--game', 'crowd-quiz', '--load', `${dataDir}/one.csv`, '--reading', '3'],
  });
  const browser = await launchBrowser();
  const operator = await browser.newPage({ viewport: { width: 1366, height: 700 } });
  await operator.goto(`${address}/console?token=${TOKEN}`);
  await remote.keys('Enter');
  await expect(operator.locator('[data-host-question]')).toContainText(/Peru\?.*Answer:.*Lima/);

  await remote.run('show.new', { game: 'crowd-quiz' });
  await remote.run('file.preview', { path: 'two.csv' });
  await operator.getByRole('button', { name: '✓ Rome' }).filter({ hasNotText: '✓ Oslo' }).click();
  await expect(operator.locator('[data-verdict]')).toContainText('two.csv holds 2 items');
  await expect(operator.getByRole('table', { name: 'What was read' })).toContainText('Spain?MadridBern');
  await browser.close();
});

test('a quiz that is pasted into the console is previewed, and its line breaks reach the board', async ({
  serve,
}) => {
  const { address, remote } = await serve({ args: ['--game', 'crowd-quiz'] });
  const browser = await launchBrowser();
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const [operator, board] = [await context.newPage(), await context.newPage()];
  await board.goto(`${address}/board`);
  await operator.goto(`${address}/console?token=${TOKEN}`);
  await operator.bringToFront();
  await operator.getByRole('button', { name: /GO/ }).waitFor();
  const quiz = '**Verse**\n1. Who wrote\nthese lines?\na) Blake*\nb) Keats\n2. Who hoots?\na) Hen\nb) Owl*';
  await operator.evaluate((text) => navigator.clipboard.writeText(text), quiz);
  await operator.keyboard.press('Control+V');
  await expect(operator.locator('[data-verdict]')).toContainText('Pasted quiz.txt holds 2 items');
  await operator.getByRole('button', { name: /^Load it/ }).click();
  await expect(operator.getByText('Loaded Pasted quiz.txt')).toBeVisible();
  await expect(async () => {
    await remote.keys('Enter');
    await expect(board.locator('[data-question] [dir=auto]').first().locator('span')).toHaveText(
      ['Who wrote', 'these lines?'],
      { timeout: 1000 },
    );
  }).toPass();
  await browser.close();
});
