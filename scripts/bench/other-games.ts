import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { TUMBLE_MS } from '../../shared/games/dont-go-to-jail/rules/dice';
import { SPIN_MS } from '../../shared/games/jottomania/rules/constants';
import { frameGaps } from './probes';
import { withRig } from './rig';
import { lateRow, SETTLE_MS } from './show';
import { LECTERNS } from '../../shared/protocol/outputs';
import { THEME_NAMES } from '../../shared/kit/themes';
import { makeMove, type Move, toursOf } from '../tours';

const SPINS = 4;
const ROLLS = 20;
/** The pause between keys, which is as fast as a host ever plays. */
const STEP_MS = 1000;
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

export async function benchWheel(): Promise<void> {
  await withRig({ args: ['--game', 'jottomania', '--mode', 'tournament'] }, async ({ app, board }) => {
    const remote = await app.remote();
    const gaps: number[] = [];
    for (const _spin of range(SPINS)) {
      await remote.run('show.new', { game: 'jottomania', mode: 'tournament' });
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
    // Node compiles its HTTP client on the first request. Make one now, so that this doesn't slow the first roll.
    await remote.state();
    await pause(SETTLE_MS);
    const gaps = await frameGaps(board, async () => {
      for (const _roll of range(ROLLS)) await remote.run('dice.roll').then(() => pause(TUMBLE_MS + 100));
    });
    lateRow('Late frames on the board, rolling dice', gaps);
  });
}

/** Counts late frames after each key of each game's tour, in every theme. Setting up a new show is not measured. */
export async function benchTours(): Promise<void> {
  const gaps = new Map<string, number[]>();
  for (const theme of THEME_NAMES)
    await withRig({ args: ['--seed', '7'] }, async ({ app, board }) => {
      const remote = await app.remote();
      await remote.run('settings.change', { theme });
      for (const { title, moves } of toursOf(NAMES))
        for (const move of moves.flatMap((each): Move[] =>
          typeof each === 'string' ? each.split(' ') : [each],
        )) {
          const play = (): Promise<void> => makeMove(remote, move).then(() => pause(STEP_MS));
          if (move[0] === 'show.new') await play();
          else gaps.set(title, [...(gaps.get(title) ?? []), ...(await frameGaps(board, play))]);
        }
    });
  for (const [title, ofGame] of gaps) lateRow(`Late frames on the board, ${title}, in all themes`, ofGame);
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
