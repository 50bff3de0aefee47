import { AxeBuilder } from '@axe-core/playwright';
import { boardText } from '../support/files';
import { expect, openPage, press, test } from './support/fixtures';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30" fill="red"/></svg>';

test('what the keys set is visible to the audience', async ({ launch }) => {
  const { operator, board, scoreboard, monitor, remote } = await launch();
  const podium = scoreboard.locator('[data-podium="1"]');
  const amount = board.locator('[data-square="1"]').getByText('$500');
  const large = (await amount.boundingBox())!.height;
  await press(operator, 'F');
  await expect.poll(async () => (await amount.boundingBox())!.height).toBeLessThan(large * 0.8);

  const steps = [
    ['Ctrl+P', board.locator('[data-highlighted]'), 2],
    ['Ctrl+P Ctrl+D', board.getByRole('img', { name: 'Whammy' }), 18],
    ['Ctrl+D N', board.locator('[data-centre="slide"]', { hasText: '$1,500' }), 1],
    ['Y V', board.locator('[data-centre="value"]', { hasText: '$620' }), 1],
    ['B', scoreboard.getByText('BUZZ IN'), 1],
    ['F4', scoreboard.getByRole('timer').filter({ hasText: "TIME'S UP!" }), 1],
    ['F8', board.locator('[data-flashing]'), 1],
    ['Z Z', podium.getByRole('img', { name: '2 whammies' }), 1],
    ['Alt+1', podium.getByText('FROZEN'), 1],
    ['Ctrl+Z', podium.getByText('OUT'), 1],
    ['[ Ctrl+F1', podium.locator('[data-zero="fade"]', { hasText: '$620' }), 1],
    ['[ Alt+F1', podium.locator('[data-zero="flatten"]'), 1],
    ['Ctrl+B', monitor.locator('[data-screen="logo"]'), 1],
  ] as const;
  for (const [keys, shown, count] of steps) {
    await press(operator, keys);
    await expect(shown, keys).toHaveCount(count);
  }
  await remote.run('winner.declare', { player: 1 });
  for (const screen of [board, podium]) await expect(screen.getByText('WINNER')).toBeVisible();
});

test('a long prize list turns its pages, and a screen fits any shape of window', async ({ launch }) => {
  const { app, operator, scoreboard } = await launch({ outputs: ['scoreboard'] });
  await press(operator, 'Y 1 P 1 P 1 P 1 P 1 Ctrl+Q');
  await expect(scoreboard.getByRole('listitem')).toHaveCount(4);
  await expect(scoreboard.getByRole('listitem')).toHaveCount(1);
  for (const [width, height] of [
    [1024, 768],
    [480, 850],
  ] as const) {
    await app.resize('scoreboard', width, height);
    await expect(scoreboard.locator('[data-podium="3"]')).toBeInViewport({ ratio: 1 });
    await expect
      .poll(async () => (await scoreboard.locator('[data-podium="3"]').boundingBox())!.width / width)
      .toBeCloseTo(560 / 1920);
  }
});

test("the host's title, pictures and holding screen show, and a broken picture falls back", async ({
  launch,
  folderWith,
}) => {
  const dataDir = folderWith({
    'WHAMMY.INI': 'Board=b.dat\nPrizes=p.dat',
    'b.dat': boardText({ 1: 'WHAMMY-2', 2: 'WHAMMY-3', 3: 'PRIZE' }),
    'p.dat': 'CAFÉ/TABLE,300',
    'pictures/Whammy-2.SVG': PICTURE,
    'pictures/café table.svg': PICTURE,
    'pictures/whammy-3.png': 'not a picture',
  });
  const { operator, board, scoreboard } = await launch({ dataDir });
  for (const square of [1, 3]) await expect(board.locator(`[data-square="${square}"] img`)).toBeVisible();
  await expect(operator.getByLabel('Warnings')).toContainText('whammy-3.png is missing or is not a picture');
  await expect(board.locator('[data-square="2"] svg').first()).toBeVisible();

  await openPage(operator, 'Look');
  await operator.getByLabel('Show title').fill('Quiz <i>Night</i>');
  await expect(scoreboard.locator('header')).toContainText('Quiz <i>Night</i>');
  await operator.getByRole('button', { name: 'Holding' }).click();
  for (const screen of [board, scoreboard])
    await expect(screen.locator('[data-screen]')).toHaveText('Quiz <i>Night</i>STAY TUNED');
});

test('reduced flashing leaves nothing blinking on a stop or with all lights on', async ({ launch }) => {
  const { operator, board, remote } = await launch();
  const animations = () =>
    board.evaluate(() => document.getAnimations().filter((each) => each instanceof CSSAnimation).length);
  await press(operator, 'Enter Ctrl+P F8');
  await expect.poll(animations).toBeGreaterThan(18);
  await remote.run('settings.change', { reducedFlashing: true });
  await expect(board.locator('[data-flashing]')).toHaveCount(0);
  await press(operator, 'Enter Ctrl+P F8');
  await expect(board.locator('[data-flashing]')).toHaveCount(1);
  expect(await animations()).toBe(0);
});

test('the console and its pages have no serious accessibility findings @slow', async ({ launch }) => {
  const { operator, remote } = await launch({ outputs: [], args: ['--seed', '1'] });
  const findings = async (part = 'body') => {
    const { violations } = await new AxeBuilder({ page: operator }).setLegacyMode().include(part).analyze();
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  };
  expect(await findings()).toEqual([]);
  for (const command of [
    'key-sheet',
    'keys.edit',
    'log',
    'shows',
    'displays',
    'settings',
    'files.choose',
    'slide.edit',
    'tournament.open',
    'show.new',
    'buzzers',
    'games',
    'people',
    'season',
    'crowd',
    'pre-show',
    'remote',
    'search',
    'score.set',
  ]) {
    await remote.run(command);
    await expect(operator.getByRole('dialog')).toBeVisible();
    expect(await findings('[role=dialog]'), command).toEqual([]);
    await remote.run('close');
    await expect(operator.getByRole('dialog')).toBeHidden();
  }
  await remote.keys('Alt+R S S S Enter Enter F10');
  await expect(operator.locator('[data-step=answer]')).toBeVisible();
  expect(await findings(), 'the referee').toEqual([]);
});
