import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { electronSwitches } from '../cli/setup/index.mjs';
import { root } from '../cli/setup/run.mjs';
import { ensureRuntime } from '../cli/setup/runtime.mjs';
import { USUAL_PORT } from '../shared/protocol/standby';
import { Remote, scratchFolder, TOKEN, until } from './driver';

// Computers on a network of our own, made of Linux's network namespaces. The script that drives them is their router.

const ip = (words: string): void => void execFileSync('ip', words.split(' '));

/** Runs a script where it can make `Laptop`s, and can reach no real network. */
export function runAsRouter(script: string, ...args: string[]): void {
  const command = [process.execPath, ...process.execArgv, script, ...args];
  const { status, error } = spawnSync(
    'unshare',
    ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command],
    { stdio: 'inherit' },
  );
  if (status !== 0) throw error ?? new Error('The run with a standby failed.');
}

/** Links or separates the laptops. While they are apart, packets between them are dropped. The router still reaches each. */
export function linkLaptops(areLinked: boolean): void {
  writeFileSync('/proc/sys/net/ipv4/ip_forward', String(Number(areLinked)));
}

export interface StandbyStatus {
  role: 'leads' | 'follows' | 'replaced';
  upToDate: boolean;
  canTakeOver: boolean;
}

export async function standbyStatusOf(remote: Remote): Promise<StandbyStatus> {
  return ((await (await remote.get('/api/status')).json()) as { standby: StandbyStatus }).standby;
}

export async function standbyTokenOf(remote: Remote): Promise<string> {
  return ((await (await remote.get('/api/roles')).json()) as { standby: string }).standby;
}

/** The real app, with no windows, on a cable of its own. */
export class Laptop {
  readonly dataDir = scratchFolder();
  readonly remote: Remote;
  /** The router's address on this cable. */
  readonly router: string;

  /** This process keeps the namespace alive between runs of the app, and ends when this script does. */
  readonly #holder = spawn('unshare', ['--net', 'cat']);
  #app: ChildProcess | undefined;

  constructor(cable: number) {
    this.router = `10.0.${cable}.1`;
    this.remote = new Remote(`http://10.0.${cable}.2:${USUAL_PORT}`);
  }

  static async plugIn(cable: number): Promise<Laptop> {
    const laptop = new Laptop(cable);
    const [{ pid }, { router }] = [laptop.#holder, laptop];
    const inside = (words: string): void =>
      void execFileSync('nsenter', [`--target=${pid}`, '--net', 'ip', ...words.split(' ')]);
    await until(
      'a namespace',
      () => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync('/proc/self/ns/net'),
    );
    ip(`link add cable${cable} type veth peer name eth0 netns ${pid}`);
    ip(`address add ${router}/24 dev cable${cable}`);
    ip(`link set cable${cable} up`);
    inside(`address add 10.0.${cable}.2/24 dev eth0`);
    for (const device of ['lo', 'eth0']) inside(`link set ${device} up`);
    inside(`route add default via ${router}`);
    return laptop;
  }

  /** Returns once the app answers. */
  async start(follows?: { address: string; token: string }): Promise<void> {
    const app = [ensureRuntime(), ...electronSwitches(true), root, '--headless', '--lan'];
    const flags = ['--data-dir', this.dataDir, ...(follows ? ['--standby', follows.address] : [])];
    const child = spawn('nsenter', [`--target=${this.#holder.pid}`, '--net', ...app, ...flags], {
      env: { ...process.env, BIG_BOARD_TOKEN: TOKEN, BIG_BOARD_STANDBY_TOKEN: follows?.token },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.#app = child;
    let printed = '';
    child.stdout.on('data', (text: Buffer) => (printed += text.toString()));
    await until('the app to start', () => printed.includes('/console'));
  }

  async kill(): Promise<void> {
    if (this.#app?.kill('SIGKILL')) await once(this.#app, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    this.#holder.kill();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
