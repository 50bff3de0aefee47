import { buildDeb } from './deb.mjs';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureReady } from '../../cli/setup/index.mjs';
import { findOnPath, root, runScript, say, tool } from '../../cli/setup/run.mjs';
import { electronPackage, runtimeFolder } from '../../cli/setup/runtime.mjs';

/** @type {Record<string, { flag: string, installers: string[] }>} */
const SYSTEMS = {
  win32: { flag: '--win', installers: ['nsis', 'portable'] },
  darwin: { flag: '--mac', installers: ['dmg:arm64', 'dmg:x64'] },
  linux: { flag: '--linux', installers: ['AppImage', 'deb'] },
};

/** If we are using a fallback runtime, electron-builder can't download the official one either, so point it at ours. */
function ownRuntime() {
  const folder = runtimeFolder();
  return folder === path.join(electronPackage() ?? '', 'dist') ? [] : [`-c.electronDist=${folder}`];
}

// `npm run package` builds the plain folder and whichever installers it can. Targets that are named must all build.
await runScript(() => {
  const { values, positionals: named } = parseArgs({
    options: { out: { type: 'string', default: 'release' } },
    allowPositionals: true,
  });
  const system = SYSTEMS[process.platform];
  if (!system) {
    say(`There are no packages for ${process.platform}.`);
    return 1;
  }

  ensureReady();
  const targets = named.length > 0 ? named : ['dir', ...system.installers];
  const settings = [...ownRuntime(), `-c.directories.output=${values.out}`, '--publish=never'];
  const builds = (/** @type {string} */ target) => {
    const command = [tool('electron-builder/cli.js'), system.flag, target, ...settings];
    return spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status === 0;
  };
  const failed = targets.filter((target) => {
    if (target !== 'deb') return !builds(target);
    if (!findOnPath('dpkg-deb') || !builds('dir')) return true;
    buildDeb(path.resolve(root, values.out));
    return false;
  });

  const built = targets.filter((target) => !failed.includes(target));
  if (built.length > 0) say(`Built in ${values.out}: ${built.join(', ')}.`);
  if (failed.length > 0)
    say(`Not built: ${failed.join(', ')}. The cause is above; an installer needs to download its tools.`);
  return failed.some((target) => target === 'dir' || named.includes(target)) ? 1 : 0;
});
