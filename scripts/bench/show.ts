import { setTimeout as pause } from 'node:timers/promises';
import { MESSES, ROUTINE_MS, ROUTINES } from '../../shared/games/whammy/rules/routines';
import type { WhammyView } from '../../shared/games/whammy/views';
import { THEME_NAMES, THEMES } from '../../shared/kit/themes';
import { frameGaps, keyLatency, memory, percentile } from './probes';
import { row, spreadRow } from './report';
import { BOARD_KEYS, SCOREBOARD_KEYS, withRig, type Rig } from './rig';
import { floorOptions } from './floor/pages';

export const KEYS = 60;
const KEYS_IN_BLOCK = 36;
const BLOCKS = 4;

const SPIN_MS = 10_000;
const LATE_MS = 25;
const FRAME_MS = 1000 / 60;
/** How long to wait for start-up work, such as decoding sounds, to finish. */
export const SETTLE_MS = 3000;

async function playKeys({ app, operator, board, scoreboard }: Rig, isOurs = false) {
  await pause(SETTLE_MS);
  // Warm up first. The first use of each key compiles its code, and the first earned spin lays out the podiums again.
  await keyLatency(
    operator,
    scoreboard,
    [...SCOREBOARD_KEYS, ...BOARD_KEYS],
    SCOREBOARD_KEYS.length + BOARD_KEYS.length,
  );
  const onBoard = await keyLatency(operator, board, BOARD_KEYS, KEYS_IN_BLOCK);
  // Move off a slide with no value, or half of the scoreboard's keys would change nothing.
  while (isOurs && (await (await app.remote()).state<WhammyView>()).currentValue === 0)
    await (await app.remote()).keys('Y');
  const onScoreboard = await keyLatency(operator, scoreboard, SCOREBOARD_KEYS, KEYS_IN_BLOCK);
  await pause(SETTLE_MS);
  return {
    board: onBoard.paints,
    scoreboard: onScoreboard.paints,
    wholes: onBoard.wholes,
    cues: onBoard.cues,
    megabytes: await memory(app),
  };
}

export async function benchKeys(): Promise<void> {
  type Block = Awaited<ReturnType<typeof playKeys>>;
  const [ours, bare]: [Block[], Block[]] = [[], []];
  // Alternate the floor and the app, so that other work on the machine affects both alike.
  for (let block = 0; block < BLOCKS; block++) {
    bare.push(await withRig(await floorOptions(), playKeys));
    ours.push(await withRig({}, (rig) => playKeys(rig, true)));
  }
  const both = (pick: (block: Block) => number[]): [number[][], number[][]] => [
    ours.map(pick),
    bare.map(pick),
  ];
  for (const screen of ['board', 'scoreboard'] as const) {
    const paints = both((block) => block[screen]);
    spreadRow(`Key to painted frame, ${screen}, median`, ...paints, { share: 0.5, unit: 'ms', most: 1.2 });
    spreadRow('The same, 95th percentile', ...paints, { share: 0.95, unit: 'ms', most: 1.3 });
  }
  for (const [title, share] of [
    ['Key to the frame in which the whole change is drawn, board, median', 0.5],
    ['The same, 95th percentile', 0.95],
  ] as const) {
    const [whole = NaN, floor = NaN] = both(({ wholes }) => wholes).map((blocks) =>
      percentile(blocks.flat(), share),
    );
    const more = whole - floor;
    row(
      title,
      `${whole.toFixed(1)} ms`,
      `${floor.toFixed(1)} ms`,
      `${more.toFixed(1)} ms more (at most 16.7)`,
      more <= FRAME_MS,
    );
  }
  const answers = ours.flatMap(({ board, scoreboard }) => [...board, ...scoreboard]);
  const unanswered = answers.filter((ms) => ms === Infinity).length;
  row('Keys that got no frame', `${unanswered} of ${answers.length}`, '', 'none', unanswered === 0);
  const cue = percentile(
    ours.flatMap(({ cues }) => cues),
    0.95,
  );
  row('Key to cue started, 95th percentile', `${cue.toFixed(1)} ms`, '', 'within 16.7 ms', cue <= FRAME_MS);
  spreadRow('Memory of all processes', ...both(({ megabytes }) => [megabytes]), {
    share: 0.5,
    unit: 'MB',
    most: 1.3,
  });
}

export function lateRow(measure: string, gaps: number[]): void {
  const late = gaps.filter((gap) => gap > LATE_MS).length;
  const share = (100 * late) / gaps.length;
  row(measure, `${late} of ${gaps.length}`, '', `${share.toFixed(2)}% (under 0.5%)`, share < 0.5);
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
