import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { Client } from '../../scripts/clients';
import { Remote, TOKEN } from '../../scripts/driver';
import { activate, expect, xdotool } from '../e2e/support/fixtures';
import { AS_HOST, test } from '../e2e/support/headless';
import { ROOT, SHIPPED } from '../support/files';

const ENTRY = '/usr/share/applications/big-board.desktop';
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' });

// It installs a package, so it must run as root, and where Big Board is not installed already.
test('the .deb installs, starts from its desktop entry, opens a pack, and is removed', async ({
  folderWith,
  serve,
}) => {
  expect(existsSync(ENTRY)).toBe(false);
  const maker = await serve({ args: ['--game', 'question-time'] });
  await maker.remote.run('pack.save');
  await maker.stop();
  const [out, home] = [folderWith(), folderWith()];
  run(process.execPath, 'scripts/packaging/main.mjs', 'deb', '--out', out);
  run(
    'dpkg',
    '-i',
    path.join(
      out,
      readdirSync(out).find((name) => name.endsWith('.deb'))!,
    ),
  );

  const env = { ...process.env, XDG_CONFIG_HOME: home, BIG_BOARD_TOKEN: TOKEN };
  const desktop = spawn('gio', ['launch', ENTRY], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let printed = '';
  desktop.stdout.on('data', (text) => (printed += text));
  try {
    run('desktop-file-validate', ENTRY);
    expect(JSON.parse(run('big-board', 'check', path.join(SHIPPED, 'PRIZES1.DAT'), '--json'))).toMatchObject({
      kind: 'prizes',
    });
    await expect.poll(() => printed, { timeout: 60_000 }).toContain('http://127.0.0.1');
    const remote = new Remote(/http:\/\/127\.0\.0\.1:\d+/.exec(printed)![0]);
    const operator = await Client.open(remote.address, { page: 'console' }, AS_HOST);

    spawn('gio', ['open', path.join(maker.dataDir, 'My show.bigboard')], { env, stdio: 'ignore' });
    await expect
      .poll(() => JSON.stringify(operator.received), { timeout: 60_000 })
      .toContain('with Question Time. The screens change to it');
    await remote.run('preview.end', { load: true });
    // The crowd's thread has to load from inside the archive.
    await remote.run('crowd.open');
    expect(await (await remote.get('/api/crowd')).json()).toMatchObject({ open: true });
    activate('Big Board - Console');
    xdotool('key', 'Return');
    await expect.poll(() => remote.state()).toMatchObject({ game: 'question-time', phase: 'asking' });
  } finally {
    run('dpkg', '-r', 'big-board');
    process.kill(-desktop.pid!, 'SIGKILL');
  }
  expect([ENTRY, '/opt/big-board', '/usr/bin/big-board'].filter(existsSync)).toEqual([]);
});
