import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { SetupError } from './run.mjs';

/** @typedef {{ name: string, stop: () => void }} Display */

/**
 * Starts an X server on a free number, with a window manager so that focus is real.
 * @param {string} server
 * @param {string[]} args
 * @returns {Promise<Display>}
 */
export async function startXServer(server, args) {
  const x = spawn(server, [...args, '-displayfd', '1', '-noreset', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await Promise.race([once(x.stdout, 'data'), once(x, 'exit').then(() => [])]);
  if (number === undefined) throw new SetupError(`${server} did not start.`);

  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  const manager = spawn('openbox', ['--sm-disable'], { env, stdio: 'ignore' });
  const stop = () => {
    manager.kill();
    x.kill();
  };
  process.once('exit', stop);

  const deadline = Date.now() + 20_000;
  while (spawnSync('xdotool', ['get_num_desktops'], { env }).status !== 0) {
    if (Date.now() > deadline) throw new SetupError('The window manager did not start.');
    await pause(20);
  }
  return { name: env.DISPLAY, stop };
}

/**
 * On Linux, points DISPLAY at a private screen until `stop`. Other systems use their own desktop.
 * @param {string} [size]
 * @returns {Promise<() => void>}
 */
export async function usePrivateDisplay(size = '1920x1080') {
  if (process.platform !== 'linux') return () => {};
  const display = await startXServer('Xvfb', ['-screen', '0', `${size}x24`]);
  process.env.DISPLAY = display.name;
  return display.stop;
}
