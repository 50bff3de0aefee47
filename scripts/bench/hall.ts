import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Rig } from './rig';

export const ANSWER_MS = 2000;

/**
 * Starts a process of simulated phones. `accepted` returns how long each accepted answer took, since its last call.
 * For `moving` phones, it also returns the time of day at which each reconnected after a take-over.
 */
export async function startPhones(
  address: string,
  count: number | 'flood',
  typing: '' | 'alike' | 'differ' = '',
  moving: '' | 'moving' = '',
) {
  const phones = fork(path.join(import.meta.dirname, 'phones.ts'), [
    address,
    String(count),
    String(ANSWER_MS),
    typing,
    moving,
  ]);
  const heard = async (): Promise<number[]> => (await once(phones, 'message'))[0] as number[];
  await heard();
  return { accepted: () => (phones.send({}), heard()), stop: () => phones.kill() };
}

export const usage = ({ app }: Rig): Promise<{ ms: number; megabytes: number }> =>
  app.electron.evaluate(() => ({
    ms: (process.cpuUsage().user + process.cpuUsage().system) / 1000,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
  }));
