import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { runtimeFolder } from '../../cli/setup/runtime.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { Client } from '../../scripts/clients';
import type { WhammyView } from '../../shared/games/whammy/views';
import { ROOT, SHIPPED } from '../support/files';
import { expect } from './support/fixtures';
import { AS_HOST, test } from './support/headless';

const EXECUTABLE =
  { win32: 'Big Board.exe', darwin: 'Big Board.app/Contents/MacOS/Big Board' }[process.platform as string] ??
  'big-board';
const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const [OFF, ON] = ['0', '1'].map((digit) => digit.charCodeAt(0));

const npm = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [process.env.npm_execpath!, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });

/** Spins to a prize and pays it, and fetches a screen and a sound. */
async function playASpin({ remote }) {
  const state = (): Promise<WhammyView> => remote.state();
  await remote.keys('Enter');
  expect((await state()).spinning).toBe(true);
  await remote.keys('Ctrl+P [');
  const { spinning, squares, pointer, players } = await state();
  const landed = squares[pointer - 1]!;
  expect([spinning, players[0]!.score]).toEqual([false, landed.slides[landed.showing]!.value]);
  expect(players[0]!.score).toBeGreaterThan(0);

  const script = /assets\/[\w-]+\.js/.exec(await (await remote.get('/board')).text());
  for (const route of [`/${script![0]}`, '/sounds/spin.wav'])
    expect((await remote.get(route)).status).toBe(200);
}

test('the packaged program is hardened, and plays a spin from wherever it is put @slow', async ({
  folderWith,
  serve,
}) => {
  const built = folderWith();
  npm(ROOT, 'run', 'package', '--', 'dir', '--out', built);
  const home = path.join(folderWith(), 'Game night');
  renameSync(
    path.join(
      built,
      readdirSync(built).find((name) => /unpacked$|^mac/.test(name))!,
    ),
    home,
  );
  const program = path.join(home, EXECUTABLE);

  expect(await getCurrentFuseWire(program)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  });

  const show = await serve({ command: [program, ...AS_ROOT], args: ['--headless'] });
  await playASpin(show);

  // The simulator's thread has to load from inside the archive.
  const operator = await Client.open(show.address, { page: 'console' }, AS_HOST);
  await show.remote.run('simulation.start', {
    rows: Array.from({ length: 54 }, (_, index) => [
      index % 6 ? '$500' : 'WHAMMY',
      index % 6 ? '500' : '0',
      '#00c8d7',
    ]),
  });
  await expect.poll(() => JSON.stringify(operator.received), { timeout: 90_000 }).toContain('winnerTotal');
  operator.socket.close();

  const tool = (...args: string[]) =>
    spawnSync(program, [...AS_ROOT, ...args, '--json'], { encoding: 'utf8' });
  expect(JSON.parse(tool('check', path.join(SHIPPED, 'QUESTIONS.CSV')).stdout)).toMatchObject({
    kind: 'questions',
    problems: [],
  });
  expect(JSON.parse(tool('odds', path.join(SHIPPED, 'WHAMMY2-1.DAT'), '--games', '20').stdout)).toMatchObject(
    { games: 20 },
  );
  expect(tool('check', 'missing.dat').status).toBe(1);
});

test('the npm tarball installs a command that checks a file and runs a show @slow', async ({
  folderWith,
  serve,
}) => {
  const project = folderWith({ 'package.json': '{}' });
  npm(ROOT, 'pack', '--silent', '--pack-destination', project);
  // Electron's own package would come over the network, so the runtime that is here stands in.
  npm(
    project,
    'install',
    '--offline',
    '--legacy-peer-deps',
    '--no-audit',
    `./big-board-${manifest.version}.tgz`,
  );
  const checked = npm(
    project,
    'exec',
    '--offline',
    '--',
    'big-board',
    'check',
    path.join(SHIPPED, 'PRIZES1.DAT'),
    '--json',
  );
  expect(JSON.parse(checked)).toMatchObject({ kind: 'prizes', problems: [] });

  await playASpin(
    await serve({
      command: [process.execPath, path.join(project, 'node_modules/big-board/cli/big-board.mjs')],
      args: ['--headless'],
      env: { ELECTRON_OVERRIDE_DIST_PATH: runtimeFolder() },
    }),
  );
});
