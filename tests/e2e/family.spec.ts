import { expect, type Browser } from '@playwright/test';
import { launchBrowser, PHONE } from '../../scripts/clients';
import { TOKEN, until } from '../../scripts/driver';
import type { WhammyView } from '../../shared/games/whammy/views';
import { test } from './support/headless';

let browser: Browser;
test.beforeAll(async () => void (browser = await launchBrowser()));
test.afterAll(() => browser.close());

async function open(address: string, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(address);
  return page;
}

for (const [game, options, rounds] of [
  ['press-your-luck', { bonus: 'game', revival: true }, [1, 2, 3]],
  ['second-chance', {}, [1, 2]],
] as const)
  test(`${game} is played to its end on Enter and Space, with its screens open @slow`, async ({ serve }) => {
    const { address, remote } = await serve({ args: ['--game', game, '--seed', '2'] });
    await remote.run('show.new', {
      setup: {
        names: ['Ann', 'Bob', 'Cy', 'Dee'],
        options: { ...options, computers: [true, true, true, true], questions: 1 },
      },
    });
    const faults = [];
    const pages = await Promise.all(
      ['board', 'scoreboard', 'strip'].map((screen) => open(`${address}/${screen}`)),
    );
    for (const page of pages) page.on('pageerror', (fault) => faults.push(fault));
    const seen = new Set();
    await until(
      'the end',
      async () => {
        const { phase, round, spinning } = await remote.state<WhammyView>();
        seen.add(round);
        // A computer may have got there first.
        if (phase !== 'over') await remote.keys(spinning ? 'Space' : 'Enter').catch(() => {});
        return phase === 'over';
      },
      60_000,
    );
    await expect(pages[0]!.locator('[data-victory]')).toBeVisible();
    expect([[...seen], faults]).toEqual([rounds, []]);
  });

test('in Second Chance a phone writes an answer and stays, and the chances reach the console and the board @slow', async ({
  serve,
}) => {
  const { address, remote, seatToken } = await serve({
    args: ['--game', 'second-chance', '--players', 'Ann,Bob'],
  });
  const [phone, board, operator] = [
    await open(`${address}/play#${await seatToken(1)}`, PHONE),
    await open(`${address}/board`),
    await open(`${address}/console?token=${TOKEN}`),
  ];
  await remote.keys('Enter');
  await remote.run('question.own', {
    text: 'Capital of Peru?',
    answer: 'Lima',
    wrong1: 'Quito',
    wrong2: 'La Paz',
  });
  await remote.keys('Enter');
  await phone.getByRole('textbox').fill('lima');
  await phone.getByRole('button', { name: 'Send' }).click();
  await expect(board.locator('[data-written="1"]')).toContainText('ANSWER IN');
  await remote.keys('Enter Enter ArrowDown');
  await expect(board.locator('[data-question]')).toContainText('AT LEAST ONE IS RIGHT');
  await remote.keys('Enter');
  await phone.getByRole('button', { name: 'Stay' }).click();
  await expect(board.locator('[data-written="1"]')).toContainText('STAYS');
  await remote.keys('Enter Enter');
  await expect(board.locator('[data-written="1"]')).toContainText('+3 SPINS');

  await remote.keys('Enter W Enter Shift+E Shift+E Shift+E , Alt+Shift+O');
  await remote.run('score.set', { player: 1, amount: 900_000 });
  await expect(operator.locator('[data-choice-chances]')).toHaveText(/Spin 9[12]% · Pass to Bob >99%/);
  await expect(board.locator('[data-contestant="1"]')).toContainText('>99% TO WIN');
});
