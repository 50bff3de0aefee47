import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { TUMBLE_MS } from '../../shared/games/dont-go-to-jail/rules/dice';
import { SPIN_MS } from '../../shared/games/jottomania/rules/constants';
import { frameGaps } from './probes';
import { withRig } from './rig';
import { lateRow, SETTLE_MS } from './show';
import { LECTERNS } from '../../shared/protocol/outputs';

const SPINS = 4;
const ROLLS = 20;
/** As fast as a host ever plays. */
const STEP_MS = 1000;

export async function benchWheel(): Promise<void> {
  await withRig({ args: ['--game', 'jottomania', '--mode', 'tournament'] }, async ({ app, board }) => {
    const remote = await app.remote();
    const gaps: number[] = [];
    for (const _spin of range(SPINS)) {
      await remote.run('show.new', {});
      await remote.keys('Enter');
      await pause(SETTLE_MS);
      gaps.push(...(await frameGaps(board, () => remote.run('wheel.spin').then(() => pause(SPIN_MS)))));
    }
    lateRow("Late frames on the board, Jottomania's wheel", gaps);
  });
}

export async function benchDice(): Promise<void> {
  await withRig({ args: ['--game', 'dont-go-to-jail'] }, async ({ app, board }) => {
    const remote = await app.remote();
    // Node compiles its HTTP client at the first request, which would take both cores from the first roll.
    await remote.state();
    await pause(SETTLE_MS);
    const gaps = await frameGaps(board, async () => {
      for (const _roll of range(ROLLS)) await remote.run('dice.roll').then(() => pause(TUMBLE_MS + 100));
    });
    lateRow('Late frames on the board, rolling dice', gaps);
  });
}

export async function benchClues(): Promise<void> {
  await withRig({ args: ['--game', 'clue-grid'] }, async ({ app, board }) => {
    const remote = await app.remote();
    await remote.run('options.set', { options: { wagers: false } });
    await pause(SETTLE_MS);
    const gaps = await frameGaps(board, async () => {
      await remote.keys('Enter').then(() => pause(2000));
      for (const category of range(1, 7))
        for (const keys of [`${category} 1`, 'Space', '2', 'Y', 'Enter'])
          await remote.keys(keys).then(() => pause(STEP_MS));
    });
    lateRow('Late frames on the board, six clues of Clue Grid', gaps);
  });
}

export async function benchSurveys(): Promise<void> {
  await withRig({ args: ['--game', 'top-answers'] }, async ({ app, board }) => {
    const remote = await app.remote();
    await remote.state();
    await pause(SETTLE_MS);
    const gaps = await frameGaps(board, async () => {
      for (const key of 'Enter ArrowLeft 1 Y 2 X 3 X X 4 G ArrowRight 2 1 Y X X X 3'.split(' '))
        await remote.keys(key).then(() => pause(key === 'X' ? 2 * STEP_MS : STEP_MS));
    });
    lateRow('Late frames on the board, two rounds of Top Answers', gaps);
  });
}

export async function benchLecterns(): Promise<void> {
  await withRig({ args: ['--game', 'whammy', '--mode', 'manual'] }, async ({ app, board }) => {
    const remote = await app.remote();
    await remote.run('show.new', { setup: { seats: LECTERNS.length } });
    for (const screen of LECTERNS) await remote.run('output.add', { screen });
    for (const screen of LECTERNS) await app.resize(screen, 800, 480);
    await pause(2 * SETTLE_MS);
    await remote.run('go');
    if (!(await remote.state<{ spinning: boolean }>()).spinning)
      throw new Error('The board is not spinning.');
    lateRow(
      'Late frames on the board, spinning, with six lecterns as well',
      await frameGaps(board, () => pause(20_000)),
    );
  });
}
