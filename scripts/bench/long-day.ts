import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Link } from '../../shared/protocol/link';
import { scratchFolder } from '../driver';
import { keyLatency, memory, percentile } from './probes';
import { ratioRow } from './report';
import { SCOREBOARD_KEYS, withRig, type Rig } from './rig';
import { KEYS, SETTLE_MS } from './show';
import path from 'node:path';
import { LAUNCHES, launchMs } from './launch';

declare const bigBoardLink: Link;

/** These eleven keys make ten actions, since starting a spin is not an action. */
const TURN = ['Enter', 'Space', ']', ',', 'Shift+,', 'F10', 'F9', 'Tab', 'Shift+Tab', 'Y', 'F'];
const ACTIONS_PER_TURN = 10;
const TURNS_AT_ONCE = 100;

async function act({ operator }: Rig, actions: number): Promise<void> {
  for (let done = 0; done < actions; done += TURNS_AT_ONCE * ACTIONS_PER_TURN) {
    await operator.evaluate(
      async ({ chords, turns }) => {
        for (let turn = 0; turn < turns; turn++)
          for (const chord of chords) await bigBoardLink.send({ type: 'key', chord });
      },
      { chords: TURN, turns: TURNS_AT_ONCE },
    );
  }
}

async function measure(rig: Rig): Promise<{ latency: number; megabytes: number }> {
  await rig.operator.keyboard.press('q');
  await pause(SETTLE_MS);
  const { paints } = await keyLatency(rig.operator, rig.scoreboard, SCOREBOARD_KEYS, KEYS);
  return { latency: percentile(paints, 0.95), megabytes: await memory(rig.app) };
}

export async function benchLongDay(): Promise<void> {
  const dataDir = scratchFolder();
  await withRig({ dataDir }, async (rig) => {
    await act(rig, 5000);
    const early = await measure(rig);
    await act(rig, 45_000);
    const late = await measure(rig);
    ratioRow(
      'Key to painted frame after 50,000 actions, against 5,000',
      late.latency,
      early.latency,
      'ms',
      1.1,
    );
    ratioRow('Memory after 50,000 actions, against 5,000', late.megabytes, early.megabytes, 'MB', 1.25);
  });

  const [reopened, first]: [number[], number[]] = [[], []];
  for (let run = 0; run < LAUNCHES; run++) {
    reopened.push(await launchMs({ dataDir }));
    first.push(await launchMs({ dataDir: path.join(dataDir, `fresh-${first.length}`) }));
  }
  ratioRow(
    'Reopening that show, against a first start',
    percentile(reopened, 0.5),
    percentile(first, 0.5),
    'ms',
    2,
  );
  rmSync(dataDir, { recursive: true, force: true });
}
