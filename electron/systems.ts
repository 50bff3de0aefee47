import type { MenuItemConstructorOptions } from 'electron';
import path from 'node:path';
import type { Placement } from './windows/layout';

// The choices that differ between Windows, macOS and Linux, as functions of the system, so that all three are tested on any one.

type System = NodeJS.Platform;

/**
 * The default menu would take Ctrl+W, Ctrl+Q, Ctrl+R, Ctrl+M and F11 from the game. A Mac needs one for its editing keys,
 * and it has no Hide, which would take the outputs off the projector.
 */
export function menuOn(system: System): MenuItemConstructorOptions[] | null {
  if (system !== 'darwin') return null;
  return [
    { label: 'Big Board', submenu: [{ role: 'about' }, { type: 'separator' }, { role: 'quit' }] },
    { role: 'editMenu' },
  ];
}

/** On a Mac, Cmd+Q and the Dock quit without closing the console first. Elsewhere only a signal does, which must be obeyed. */
export function asksBeforeQuitting(system: System): boolean {
  return system === 'darwin';
}

/** A Mac draws its menu bar over any ordinary window, on every display. One that stands above it would also bury the console. */
export function standsAboveMenuBar(
  system: System,
  style: Placement['style'],
  coversConsole: boolean,
): boolean {
  return system === 'darwin' && style !== 'window' && !coversConsole;
}

/** Windows refuses to replace a file that is open with the same code as one that is read-only. */
export function isHeldOpen(
  system: System,
  { code, syscall }: Pick<NodeJS.ErrnoException, 'code' | 'syscall'>,
): boolean {
  return (
    code === 'EBUSY' ||
    (system === 'win32' && (code === 'EPERM' || code === 'EACCES') && syscall === 'rename')
  );
}

/** Windows refuses to make a drive's root, although it is there. */
export function isRoot(system: System, folder: string): boolean {
  const paths = system === 'win32' ? path.win32 : path.posix;
  const whole = paths.resolve(folder);
  return paths.parse(whole).root === whole;
}

/** With no display X11 would end the program, and Wayland doesn't let it place its windows. Only Linux has either. */
export function missingSwitch(
  system: System,
  headless: boolean,
  argv: string[],
  env: NodeJS.ProcessEnv,
): string | undefined {
  if (system !== 'linux' || argv.some((arg) => /^--(headless|ozone-platform)/.test(arg))) return undefined;
  if (headless) return '--headless';
  return env.WAYLAND_DISPLAY || env.XDG_SESSION_TYPE === 'wayland' ? '--ozone-platform=x11' : undefined;
}

/** On Windows, Chromium stops drawing a window that is covered, and its newer gamepad reader is deaf while OBS has the focus. */
export function featuresToDisable(system: System): string[] {
  return system === 'win32' ? ['CalculateNativeWinOcclusion', 'EnableWindowsGamingInputDataFetcher'] : [];
}

/** How long a rename is tried again. A virus scanner or a search index holds a new file open for a moment. */
export function patienceMs(system: System, failure: Pick<NodeJS.ErrnoException, 'code' | 'syscall'>): number {
  return system === 'win32' && isHeldOpen(system, failure) ? 400 : 0;
}
