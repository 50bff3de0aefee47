import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findOnPath, run, say, SetupError } from './run.mjs';

// Packages are detected by the files that they provide, since their names differ between distributions.
const LIBRARIES = {
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
};
const TEST_PROGRAMS = {
  xvfb: 'Xvfb',
  xauth: 'xauth',
  xdotool: 'xdotool',
  openbox: 'openbox',
  chromium: 'chromium',
  'xserver-xorg-core': 'Xorg',
  'x11-xserver-utils': 'xrandr',
  pulseaudio: 'pulseaudio',
  'pulseaudio-utils': 'pactl',
};
const PEERS = {
  caddy: 'caddy',
  'obs-studio': 'obs',
  'liblo-tools': 'oscsend',
  'webkit2gtk-driver': 'WebKitWebDriver',
  'firefox-esr': 'firefox-esr',
  'libglib2.0-bin': 'gio',
  'desktop-file-utils': 'desktop-file-validate',
  'shared-mime-info': 'update-mime-database',
};
const TEST_FILES = { 'xserver-xorg-video-dummy': '/usr/lib/xorg/modules/drivers/dummy_drv.so' };

/**
 * @param {Record<string, string>} needs
 * @param {(provided: string) => unknown} isPresent
 */
function missing(needs, isPresent) {
  return Object.entries(needs).flatMap(([name, provided]) => (isPresent(provided) ? [] : [name]));
}

/**
 * Newer Debian and Ubuntu releases renamed some libraries.
 * @param {string} name
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/** @param {string[]} names */
function install(names) {
  if (names.length === 0) return;
  if (!findOnPath('apt-get')) {
    throw new SetupError(`Install your system's equivalent of these Debian packages: ${names.join(' ')}`);
  }
  if (process.getuid?.() !== 0) {
    const command = `sudo apt-get install ${names.map(currentName).join(' ')}`;
    throw new SetupError(`Some system packages are missing. Run this, then try again:\n  ${command}`);
  }
  say(`Installing system packages: ${names.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const waitForLock = ['-o', 'DPkg::Lock::Timeout=300'];
  run('apt-get', [...waitForLock, 'update'], { env });
  run('apt-get', [...waitForLock, 'install', '-y', '--no-install-recommends', ...names.map(currentName)], {
    env,
  });
}

/** @param {{ forTests?: boolean }} options */
export function ensureSystemPackages({ forTests = false }) {
  if (process.platform !== 'linux') return;
  const known = spawnSync(findOnPath('ldconfig') ?? '/sbin/ldconfig', ['-p'], { encoding: 'utf8' });
  // A system without ldconfig can't be asked; Electron will name what it lacks.
  const libraries = known.status === 0 ? missing(LIBRARIES, (name) => known.stdout.includes(name)) : [];
  const forTesting = [...missing(TEST_PROGRAMS, findOnPath), ...missing(TEST_FILES, existsSync)];
  install(forTests ? [...libraries, ...forTesting] : libraries);
}

/** For `npm run test:peers`. */
export function ensurePeers() {
  if (process.platform === 'linux') install(missing(PEERS, findOnPath));
}
