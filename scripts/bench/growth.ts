import { range } from 'es-toolkit';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Link } from '../../shared/protocol/link';
import { saveBank } from '../crash-drill/banks';
import { App, scratchFolder } from '../driver';
import { crowdsAddress, PhoneClient } from '../phones';
import { memory, percentile } from './probes';
import { spreadRow } from './report';

declare const bigBoardLink: Link;

const [SHOWS, ANSWERS, WEEKS] = [3000, 1_200_000, 520];
const RUNS = 5;
const MOST = 1.2;
/** How long to wait for the windows to finish their start-up work. */
const SETTLE_MS = 1500;
/** Keys that spin, stop and change scores, so that there are actions to store. */
const TURN = ['Enter', 'Space', ']', ',', 'Shift+,', 'F10', 'F9', 'Y'];
const TURNS = 15;
const BETWEEN_KEYS_MS = 15;

const MEASURES = {
  launch: ['Launch, until the console and a phone are answered', 'ms'],
  launchWork: ["The main process's processor time, from launch until it has settled", 'ms'],
  memory: ['Memory of all processes', 'MB'],
  key: ['A key, from the console to its answer', 'ms'],
  keyWork: ["The main process's processor time for a key", 'ms'],
} as const;

type Figures = Record<keyof typeof MEASURES, number>;

async function folderOf(shows: number, weeks: number, evenings: number): Promise<string> {
  const dataDir = scratchFolder();
  const player = fork(path.join(import.meta.dirname, 'ten-years.ts'), [
    dataDir,
    ...[shows, weeks, evenings].map(String),
  ]);
  const [made] = (await Promise.race([once(player, 'message'), once(player, 'exit')])) as [
    { shows: number; answers: number } | null,
  ];
  if (made?.shows !== shows || made.answers !== (ANSWERS * shows) / SHOWS)
    throw new Error(`The folder was not built in full: ${JSON.stringify(made)}.`);
  return dataDir;
}

const workOf = ({ electron }: App): Promise<number> =>
  electron.evaluate(() => (process.cpuUsage().user + process.cpuUsage().system) / 1000);

async function timeKeys(app: App): Promise<number[]> {
  const chords = range(TURNS).flatMap(() => TURN);
  return (await app.page('console')).evaluate(
    async (given) => {
      const times: number[] = [];
      for (const chord of given.chords) {
        const sentAt = performance.now();
        await bigBoardLink.send({ type: 'key', chord });
        times.push(performance.now() - sentAt);
        await new Promise((resolve) => setTimeout(resolve, given.betweenMs));
      }
      return times;
    },
    { chords, betweenMs: BETWEEN_KEYS_MS },
  );
}

async function measure(dataDir: string): Promise<Figures> {
  const began = performance.now();
  const app = await App.launch({ dataDir });
  try {
    const remote = await app.remote();
    const phone = await PhoneClient.open(
      await crowdsAddress(remote.address),
      'the-token-of-the-growth-trial',
    );
    const joined = await phone.ask({ type: 'join', name: 'Latecomer' });
    if (!joined.ok) throw new Error(joined.error);
    const launch = performance.now() - began;

    await app.page('monitor');
    // Saving a file waits for the spare copies of the whole folder, so their time and memory are counted.
    await saveBank(remote);
    await pause(SETTLE_MS);
    const launchWork = await workOf(app);
    const keys = await timeKeys(app);
    const keyWork = ((await workOf(app)) - launchWork) / keys.length;
    phone.socket.terminate();
    return { launch, launchWork, keyWork, key: percentile(keys, 0.5), memory: await memory(app) };
  } finally {
    await app.kill();
  }
}

/** Compares a fresh folder with ten years of weekly shows, stored both as an evening a week and as one long evening. */
export async function benchGrowth(): Promise<void> {
  const folders = await Promise.all([
    folderOf(0, 0, 0),
    folderOf(SHOWS, WEEKS, WEEKS),
    folderOf(SHOWS, WEEKS, 1),
  ]);
  const runs = folders.map((): Figures[] => []);
  // Alternate the folders, so that other work on the machine affects all three alike.
  for (const _run of range(RUNS))
    for (const [index, folder] of folders.entries()) runs[index]?.push(await measure(folder));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

  const [fresh = [], ...grown] = runs;
  for (const [index, shape] of [`${WEEKS} evenings`, 'one evening'].entries())
    for (const [name, [title, unit]] of Object.entries(MEASURES)) {
      const blocks = (all: Figures[] = []): number[][] =>
        all.map((figures) => [figures[name as keyof Figures]]);
      spreadRow(
        `${title}: ten years as ${shape}, against a fresh folder`,
        blocks(grown[index]),
        blocks(fresh),
        {
          share: 0.5,
          unit,
          most: name.endsWith('Work') ? undefined : MOST,
        },
      );
    }
}
