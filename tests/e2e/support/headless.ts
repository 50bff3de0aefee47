import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { seatCode } from '../../../scripts/clients';
import { PhoneClient } from '../../../scripts/phones';
import { Remote, TOKEN, until } from '../../../scripts/driver';
import { ROOT } from '../../support/files';
import { test as base } from './fixtures';

export const AS_HOST = { Authorization: `Bearer ${TOKEN}` };

async function start(
  dataDir: string,
  {
    args = [],
    env: extraEnv = {},
    command = [process.execPath, path.join(ROOT, 'cli/big-board.mjs')],
  }: Options,
) {
  const { DISPLAY: _display, ...env } = process.env;
  const child = spawn(command[0]!, [...command.slice(1), '--data-dir', dataDir, '--port', '0', ...args], {
    cwd: dataDir,
    env: { ...env, BIG_BOARD_TOKEN: TOKEN, ...extraEnv },
  });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  const address = await until('an address', () => /(http:\/\/127\.0\.0\.1:\d+)\/play/.exec(printed)?.[1]);
  const seatToken = (seat: number) => seatCode({ address }, seat);
  return {
    address,
    dataDir,
    seatToken,
    remote: new Remote(address),
    printed: () => printed,
    phone: async (seat: number) => PhoneClient.open(address, await seatToken(seat)),
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
}

interface Options {
  args?: string[];
  env?: object;
  command?: string[];
}

/** Starts the real app where there is no display, by default as `npm start` does. */
export const test = base.extend<{ serve: (options?: Options) => ReturnType<typeof start> }>({
  async serve({ folderWith }, provide) {
    const started: Awaited<ReturnType<typeof start>>[] = [];
    await provide(async (options = {}) => {
      started.push(await start(folderWith(), options));
      return started.at(-1)!;
    });
    for (const each of started) await each.stop();
  },
});
