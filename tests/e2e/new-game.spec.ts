import { range } from 'es-toolkit';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tool } from '../../cli/setup/run.mjs';
import { ROOT } from '../support/files';
import { expect, openPage, press, test } from './support/fixtures';

const TINY = path.join(ROOT, 'tests/tiny-game');
const SOURCE = [
  'cli',
  'electron',
  'renderer',
  'shared',
  'package.json',
  'scripts/manual-pages.ts',
  'docs',
  'CHANGELOG.md',
  'electron.vite.config.ts',
  'tsconfig.base.json',
  'tsconfig.json',
];

const MISSPELT = `
import type { SumsGame } from '@shared/games/sums/game';
import { ActionButton } from '../../console/ActionButton';
import { linkTo } from '../../link/game-link';
const { audience, run } = linkTo<SumsGame>();
export const right = [audience().caption, run('answer', { choice: 1 }), <ActionButton<SumsGame> id="answer:1" />];
export const field = audience().captoin;
export const command = run('anwser');
export const argument = run('answer', { chioce: 1 });
export const button = <ActionButton<SumsGame> id="spin.start" />;
`;

/** Follows docs/developers/adding-a-game.md, in a copy of the project. */
test('a game of under 200 lines is added with no edit to the shell, is type-checked to its screens, and plays @slow', async ({
  launch,
  folderWith,
}) => {
  const files = readdirSync(TINY, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  expect(
    files.flatMap((name) => readFileSync(path.join(TINY, name), 'utf8').trimEnd().split('\n')).length,
  ).toBeLessThan(200);

  const copy = folderWith();
  const inCopy = (name: string) => path.join(copy, name);
  for (const name of SOURCE) cpSync(path.join(ROOT, name), inCopy(name), { recursive: true });
  for (const name of ['node_modules', 'data', 'sounds'])
    symlinkSync(path.join(ROOT, name), inCopy(name), 'junction');
  cpSync(TINY, copy, { recursive: true });
  const list = readFileSync(inCopy('shared/games/index.ts'), 'utf8').replace(
    'anyGame(tikTakKno),',
    '$&\nanyGame(sums),',
  );
  writeFileSync(inCopy('shared/games/index.ts'), `import { sums } from './sums/game';\n${list}`);

  writeFileSync(inCopy('renderer/games/sums/misspelt.tsx'), MISSPELT);
  const { stdout } = spawnSync(
    process.execPath,
    [tool('typescript/bin/tsc'), '-p', 'renderer', '--pretty', 'false'],
    {
      cwd: copy,
      encoding: 'utf8',
    },
  );
  expect(stdout.match(/[\w.]+\(\d+/g), stdout).toEqual([7, 8, 9, 10].map((line) => `misspelt.tsx(${line}`));

  execFileSync(process.execPath, [tool('electron-vite/bin/electron-vite.js'), 'build'], {
    cwd: copy,
    stdio: 'pipe',
  });
  const { operator, board, scoreboard } = await launch({ entry: copy, outputs: ['board', 'scoreboard'] });
  await openPage(operator, 'New show');
  await operator.getByRole('button', { name: 'Sums' }).click();
  await operator.getByRole('button', { name: 'Sums', pressed: true }).waitFor();
  await operator.getByLabel('Name of player 1').fill('Red');
  await operator.getByRole('button', { name: 'Start the show' }).click();
  for (const round of range(3)) {
    await expect(board.locator('[data-screen]')).toContainText('Red is next');
    await operator.locator('[data-go]').click();
    await operator.getByRole('button', { name: '✓ right' }).click();
    await expect(operator.locator('[data-headline]')).toHaveText(/Player 2 is next|Game over/);
    if (round === 2) break;
    await press(operator, 'Enter');
    await operator.locator('[data-choice=answer]', { hasNotText: 'right' }).first().click();
  }
  await expect(scoreboard.locator('[data-podium="1"]')).toContainText('WINNER');
});
