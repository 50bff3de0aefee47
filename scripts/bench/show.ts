import { setTimeout as pause } from 'node:timers/promises';
import { MESSES, ROUTINE_MS, ROUTINES } from '../../shared/games/whammy/rules/routines';
import type { WhammyView } from '../../shared/games/whammy/views';
import { THEME_NAMES, THEMES } from '../../shared/kit/themes';
import { frameGaps, keyLatency, memory, percentile } from './probes';
import { row, spreadRow } from './report';
import { BASELINE, BOARD_KEYS, SCOREBOARD_KEYS, withRig, type Rig } from './rig';

export const LAUNCHES = 9;
/** In each block. */
export const KEYS = 60;
const BLOCKS = 5;

const SPIN_MS = 10_000;
const LATE_MS = 25;
const FRAME_MS = 1000 / 60;
/** For start-up work, such as decoding sounds, to end. */
export const SETTLE_MS = 3000;

export async function benchLaunch(): Promise<void> {
  const [ours, bare]: [number[], number[]] = [[], []];
  for (let run = 0; run < LAUNCHES; run++) {
    bare.push(await withRig(BASELINE, async ({ launchMs }) => launchMs));
    ours.push(await withRig({}, async ({ launchMs }) => launchMs));
  }
  spreadRow(
    'Launch to first board frame',
    ours.map((ms) => [ms]),
    bare.map((ms) => [ms]),
    { share: 0.5, unit: 'ms', most: 1.25 },
  );
}

async function playKeys({ app, operator, board, scoreboard }: Rig, isOurs = false) {
  await pause(SETTLE_MS);
  const onBoard = await keyLatency(operator, board, BOARD_KEYS, KEYS);
  // The last spin may have stopped on a slide with no value, and then half of these keys would change nothing.
  while (isOurs && (await (await app.remote()).state<WhammyView>()).currentValue === 0)
    await (await app.remote()).keys('Y');
  const onScoreboard = await keyLatency(operator, scoreboard, SCOREBOARD_KEYS, KEYS);
  await pause(SETTLE_MS);
  return {
    board: onBoard.paints,
    scoreboard: onScoreboard.paints,
    cues: onBoard.cues,
    megabytes: await memory(app),
  };
}

export async function benchKeys(): Promise<void> {
  type Block = Awaited<ReturnType<typeof playKeys>>;
  const [ours, bare]: [Block[], Block[]] = [[], []];
  // In turns, so that whatever else the machine is doing falls on both.
  for (let block = 0; block < BLOCKS; block++) {
    bare.push(await withRig(BASELINE, playKeys));
    ours.push(await withRig({}, (rig) => playKeys(rig, true)));
  }
  const both = (pick: (block: Block) => number[]): [number[][], number[][]] => [
    ours.map(pick),
    bare.map(pick),
  ];
  for (const screen of ['board', 'scoreboard'] as const) {
    const paints = both((block) => block[screen]);
    spreadRow(`Key to painted frame, ${screen}, 95th percentile`, ...paints, {
      share: 0.95,
      unit: 'ms',
      most: 1.25,
    });
    spreadRow(`The same, median`, ...paints, { share: 0.5, unit: 'ms' });
  }
  const unanswered = ours
    .flatMap(({ board, scoreboard }) => [...board, ...scoreboard])
    .filter((ms) => ms === Infinity).length;
  row('Keys that got no frame', `${unanswered} of ${2 * BLOCKS * KEYS}`, '', 'none', unanswered === 0);
  const cue = percentile(
    ours.flatMap(({ cues }) => cues),
    0.95,
  );
  row('Key to cue started, 95th percentile', `${cue.toFixed(1)} ms`, '', 'within 16.7 ms', cue <= FRAME_MS);
  spreadRow('Memory of all processes', ...both(({ megabytes }) => [megabytes]), {
    share: 0.5,
    unit: 'MB',
    most: 1.4,
  });
}

export function lateRow(measure: string, gaps: number[]): void {
  const late = gaps.filter((gap) => gap > LATE_MS).length;
  const share = (100 * late) / gaps.length;
  row(measure, `${late} of ${gaps.length}`, '', `${share.toFixed(2)}% (at most 1%)`, share <= 1);
}

export function benchFrames(): Promise<void> {
  return withRig({}, async ({ app, board }) => {
    const remote = await app.remote();
    await pause(SETTLE_MS);
    for (const theme of THEME_NAMES.toReversed()) {
      await remote.run('settings.change', { theme });
      await pause(SETTLE_MS);
      const spinning = await frameGaps(board, async () => {
        for (const round of ['Q', 'W']) {
          await remote.keys(`${round} Enter`);
          await pause(SPIN_MS);
          await remote.keys('Space');
        }
      });
      lateRow(`Late frames on the board, spinning, in the theme ${THEMES[theme].title}`, spinning);
    }

    await remote.keys('Enter Ctrl+W');
    await pause(SETTLE_MS);
    const routines = await frameGaps(board, async () => {
      for (const routine of [...ROUTINES, ...MESSES]) {
        await remote.run('routine.play', { routine, player: 1 });
        await pause(ROUTINE_MS);
      }
    });
    lateRow('Late frames on the board, whammy routines', routines);
  });
}
