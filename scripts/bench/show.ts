import { setTimeout as pause } from 'node:timers/promises';
import { MESSES, ROUTINE_MS, ROUTINES } from '../../shared/games/whammy/rules/routines';
import { frameGaps, keyLatency, memory, percentile } from './probes';
import { ratioRow, row } from './report';
import { BASELINE, BOARD_KEYS, SCOREBOARD_KEYS, withRig, type Rig } from './rig';

export const LAUNCHES = 5;
export const KEYS = 60;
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
  ratioRow('Launch to first board frame', percentile(ours, 0.5), percentile(bare, 0.5), 'ms', 1.5);
}

async function playKeys({ app, operator, board, scoreboard }: Rig) {
  await pause(SETTLE_MS);
  const onBoard = await keyLatency(operator, board, BOARD_KEYS, KEYS);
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
  const bare = await withRig(BASELINE, playKeys);
  const ours = await withRig({}, playKeys);
  for (const screen of ['board', 'scoreboard'] as const) {
    ratioRow(
      `Key to painted frame, ${screen}, 95th percentile`,
      percentile(ours[screen], 0.95),
      percentile(bare[screen], 0.95),
      'ms',
      1.25,
    );
  }
  const cue = percentile(ours.cues, 0.95);
  row('Key to cue started, 95th percentile', `${cue.toFixed(1)} ms`, '', 'within 16.7 ms', cue <= FRAME_MS);
  ratioRow('Memory of all processes', ours.megabytes, bare.megabytes, 'MB', 1.4);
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
    const spinning = await frameGaps(board, async () => {
      for (const round of ['Q', 'W']) {
        await remote.keys(`${round} Enter`);
        await pause(SPIN_MS);
        await remote.keys('Space');
      }
    });
    lateRow('Late frames on the board, spinning', spinning);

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
