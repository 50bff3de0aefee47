import { ensureBuild } from './project.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureSystemPackages } from './system.mjs';

/**
 * Does whatever a checkout still needs before the app can run.
 * @param {{ forTests?: boolean }} [options]
 * @returns {string} The Electron executable.
 */
export function ensureReady(options = {}) {
  ensureSystemPackages(options);
  ensureBuild();
  return ensureRuntime();
}

/** Switches that Chromium reads before any of our code runs. */
export function electronSwitches(headless = false) {
  if (process.platform !== 'linux') return [];
  // Wayland forbids placing windows, and Chromium's sandbox refuses to run as root.
  const platform = headless ? ['--ozone-platform=headless', '--disable-gpu'] : ['--ozone-platform=x11'];
  return [...platform, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
}
