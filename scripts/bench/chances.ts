import { range } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { GAMES } from '../../shared/games';
import type { AudienceView } from '../../shared/protocol/views';
import { percentile } from './probes';
import { row } from './report';
import { withRig } from './rig';
import { SETTLE_MS } from './show';
import { calibrate, contest } from './trials';

const CALIBRATION = { games: 3000, work: 12_000 };
const CONTESTS = 900;
const STEPS = 40;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Times how long new chances take to reach the audience's view after a score is corrected, at the start of a game. */
function benchDelay(): Promise<void> {
  return withRig(
    { args: ['--game', 'whammy', '--mode', 'referee', '--players', 'A,B,C,D,E,F'] },
    async ({ app }) => {
      const remote = await app.remote();
      const chances = async (): Promise<string> =>
        String((await remote.state<AudienceView>()).presentation.chances);
      await remote.run('display.chances');
      await pause(SETTLE_MS);
      const times: number[] = [];
      for (const step of range(STEPS)) {
        const [before, began] = [await chances(), performance.now()];
        await remote.run('score.set', { player: 1, amount: 2000 + 100 * step });
        while ((await chances()) === before) await pause(25);
        times.push(performance.now() - began);
      }
      const slowest = Math.max(...times);
      row(
        `The chances of six players, slowest of ${STEPS}`,
        `${slowest.toFixed(0)} ms`,
        '',
        'within 500 ms',
        slowest <= 500,
      );
    },
  );
}

export async function benchChances(): Promise<void> {
  await benchDelay();
  for (const game of GAMES.filter(({ forecast }) => forecast)) {
    const { bins, error } = calibrate(game, CALIBRATION.games, CALIBRATION.work);
    const worst = Math.max(...bins.map(({ said, won }) => Math.abs(said - won)));
    row(
      `${game.title}: chances given against games won, mean gap and worst tenth`,
      `${percent(error)}, ${percent(worst)}`,
      '',
      'mean at most 2%',
      error <= 0.02,
    );
    const { share, thinkMs } = contest(game, CONTESTS);
    const margin = 1.96 * Math.sqrt((share * (1 - share)) / CONTESTS);
    row(
      `${game.title}: an expert's wins against two sharp computers`,
      `${percent(share)} ± ${percent(margin)}`,
      '33.3%',
      `thinks ${percentile(thinkMs, 0.95).toFixed(0)} ms (95th percentile)`,
      share - margin > 1 / 3,
    );
  }
}
